package profile

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel          = windows.NewLazySystemDLL("kernel32.dll")
	counter         = kernel.NewProc("QueryPerformanceCounter")
	countsPerSecond = query(kernel.NewProc("QueryPerformanceFrequency"))
)

// clock reads the performance counter. On Windows, time.Now moves in steps of up to 16 ms, so most times would be 0.
func clock() time.Duration {
	counts := query(counter)
	seconds, rest := counts/countsPerSecond, counts%countsPerSecond
	return time.Duration(seconds)*time.Second + time.Duration(rest*int64(time.Second)/countsPerSecond)
}

// query does not use the procedure's Call, which would allocate within the ticks whose allocations are counted.
func query(procedure *windows.LazyProc) (value int64) {
	_, _, _ = syscall.SyscallN(procedure.Addr(), uintptr(unsafe.Pointer(&value))) // It cannot fail.
	return value
}
