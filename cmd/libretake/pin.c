/* Go's threads never end, so unloading the library would crash its host. LuaJIT does that when LÖVE quits or
 * restarts. The library therefore holds on to itself. */
#ifdef _WIN32
#include <windows.h>

__attribute__((constructor)) static void pin(void) {
    HMODULE self;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCSTR)pin, &self);
}
#elif defined(__APPLE__)
#include <dlfcn.h>

__attribute__((constructor)) static void pin(void) {
    Dl_info self;
    if (dladdr((void *)pin, &self)) {
        dlopen(self.dli_fname, RTLD_LAZY | RTLD_NODELETE);
    }
}
#endif /* On Linux, Go's linker marks the library as one that stays. */
