//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector holds four Vecs, of the batch's contacts 0, 2, 1 and 3 in that order.

// GATHER loads the four Vecs at those indices. It overwrites Y3 to Y5.
#define GATHER(i0, i1, i2, i3, into) \
	VPBROADCASTQ (DI)(i0*8), into \
	VPBROADCASTQ (DI)(i2*8), Y3   \
	VPBROADCASTQ (DI)(i1*8), Y4   \
	VPBROADCASTQ (DI)(i3*8), Y5   \
	VPBLENDD     $0x0c, Y3, into, into \
	VPBLENDD     $0xc0, Y5, Y4, Y4     \
	VPBLENDD     $0xf0, Y4, into, into

// SCATTER stores what GATHER loaded. It overwrites X3.
#define SCATTER(from, fromLow, i0, i1, i2, i3) \
	VEXTRACTI128 $1, from, X3        \
	VMOVQ        fromLow, (DI)(i0*8) \
	VMOVHPS      fromLow, (DI)(i2*8) \
	VMOVQ        X3, (DI)(i1*8)      \
	VMOVHPS      X3, (DI)(i3*8)

// func separateAVX2(batches []batch, moved []Vec) (done int)
TEXT ·separateAVX2(SB), NOSPLIT, $0-56
	MOVQ  batches_base+0(FP), SI
	MOVQ  batches_len+8(FP), CX
	MOVQ  moved_base+24(FP), DI
	VPXOR Y9, Y9, Y9
	TESTQ CX, CX
	JZ    stop

next:
	MOVL (0*contact__size+pair_a)(SI), AX
	MOVL (0*contact__size+pair_b)(SI), BX
	MOVL (1*contact__size+pair_a)(SI), R8
	MOVL (1*contact__size+pair_b)(SI), R9
	MOVL (2*contact__size+pair_a)(SI), R10
	MOVL (2*contact__size+pair_b)(SI), R11
	MOVL (3*contact__size+pair_a)(SI), R12
	MOVL (3*contact__size+pair_b)(SI), R13

	// Each a is before its b, so indices that keep rising share no ball.
	CMPL BX, R8
	JGE  stop
	CMPL R9, R10
	JGE  stop
	CMPL R11, R12
	JGE  stop

	// Y6 = normals, widened to 32 bits; Y7 = each gap twice.
	VMOVDQU     (SI), Y6
	VPUNPCKHQDQ 32(SI), Y6, Y6
	VPSHUFD     $0xf5, Y6, Y7
	VPSHUFLW    $0x50, Y6, Y6
	VPSHUFHW    $0x50, Y6, Y6
	VPSRAD      $16, Y6, Y6

	// Y0 = normal.of(moved[b] - moved[a]), twice.
	GATHER(AX, R8, R10, R12, Y10)
	GATHER(BX, R9, R11, R13, Y11)
	VPSUBD  Y10, Y11, Y0
	VPMULLD Y6, Y0, Y0
	VPSHUFD $0xb1, Y0, Y1
	VPADDD  Y1, Y0, Y0
	VPSRAD  $const_normalShift, Y0, Y0

	// Y0 = normal.times(min(gap + Y0, 0) >> 1)
	VPADDD  Y7, Y0, Y0
	VPMINSD Y9, Y0, Y0
	VPSRAD  $1, Y0, Y0
	VPMULLD Y6, Y0, Y0
	VPSRAD  $const_normalShift, Y0, Y0

	VPADDD Y0, Y10, Y10
	VPSUBD Y0, Y11, Y11
	SCATTER(Y10, X10, AX, R8, R10, R12)
	SCATTER(Y11, X11, BX, R9, R11, R13)

	ADDQ $(const_batchSize*contact__size), SI
	DECQ CX
	JNZ  next

stop:
	MOVQ batches_len+8(FP), AX
	SUBQ CX, AX
	MOVQ AX, done+48(FP)
	VZEROUPPER
	RET
