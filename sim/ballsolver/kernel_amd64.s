//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector holds four Vecs, or four 64-bit numbers: of a batch's contacts 0, 2, 1 and 3, in that order.
// SI is the batch, CX counts the contacts that are left, and DI is the array that their indices are for.

#define LOAD_INDICES \
	MOVL (0*contact__size+pair_a)(SI), AX  \
	MOVL (0*contact__size+pair_b)(SI), BX  \
	MOVL (1*contact__size+pair_a)(SI), R8  \
	MOVL (1*contact__size+pair_b)(SI), R9  \
	MOVL (2*contact__size+pair_a)(SI), R10 \
	MOVL (2*contact__size+pair_b)(SI), R11 \
	MOVL (3*contact__size+pair_a)(SI), R12 \
	MOVL (3*contact__size+pair_b)(SI), R13

// GATHER loads 8 bytes at an offset from each of four indices. It overwrites Y3 to Y5.
#define GATHER(offset, i0, i1, i2, i3, into) \
	VPBROADCASTQ offset(DI)(i0*8), into \
	VPBROADCASTQ offset(DI)(i2*8), Y3   \
	VPBROADCASTQ offset(DI)(i1*8), Y4   \
	VPBROADCASTQ offset(DI)(i3*8), Y5   \
	VPBLENDD     $0x0c, Y3, into, into  \
	VPBLENDD     $0xc0, Y5, Y4, Y4      \
	VPBLENDD     $0xf0, Y4, into, into

#define GATHER_BOTH(offset, a, b) \
	GATHER(offset, AX, R8, R10, R12, a) \
	GATHER(offset, BX, R9, R11, R13, b)

// SCATTER stores what GATHER loaded. It overwrites X3.
#define SCATTER(from, fromLow, i0, i1, i2, i3) \
	VEXTRACTI128 $1, from, X3        \
	VMOVQ        fromLow, (DI)(i0*8) \
	VMOVHPS      fromLow, (DI)(i2*8) \
	VMOVQ        X3, (DI)(i1*8)      \
	VMOVHPS      X3, (DI)(i3*8)

// ALONG turns each Vec into normal.of it, twice. It overwrites Y3.
#define ALONG(normals, vecs) \
	VPMULLD normals, vecs, vecs \
	VPSHUFD $0xb1, vecs, Y3     \
	VPADDD  Y3, vecs, vecs      \
	VPSRAD  $const_normalShift, vecs, vecs

#define FILL(number, low, into) \
	MOVQ         $(number), AX \
	VMOVQ        AX, low       \
	VPBROADCASTQ low, into

#define NEXT_BATCH \
	ADDQ $(const_batchSize*contact__size), SI \
	SUBQ $const_batchSize, CX

// TO_DISC scales an index by the three words of a disc.
#define TO_DISC(i) LEAQ (i)(i*2), i

// func measureAVX2(list []contact, closing []Fixed, discs []disc)
TEXT ·measureAVX2(SB), NOSPLIT, $0-72
	MOVQ  list_base+0(FP), SI
	MOVQ  list_len+8(FP), CX
	MOVQ  closing_base+24(FP), DX
	MOVQ  discs_base+48(FP), DI
	FILL(1, X9, Y9)
	FILL(0x4330000000000000, X10, Y10) // 2^52 as a float64.
	FILL(1022, X11, Y11)               // A float64's exponent less this is bits.Len.
	FILL(0xffff, X12, Y12)
	FILL(const_rootShift-const_normalShift, X13, Y13)
	TESTQ CX, CX
	JZ    stop

next:
	LOAD_INDICES
	TO_DISC(AX)
	TO_DISC(BX)
	TO_DISC(R8)
	TO_DISC(R9)
	TO_DISC(R10)
	TO_DISC(R11)
	TO_DISC(R12)
	TO_DISC(R13)

	// Y7 = a.speed - b.speed; Y14 = a.radius; Y8 = both radii.
	GATHER_BOTH(disc_speed, Y7, Y0)
	VPSUBD Y0, Y7, Y7
	GATHER_BOTH(disc_radius, Y14, Y8)
	VPADDD Y14, Y8, Y8

	// Y0 = apart.X, Y1 = apart.Y, Y2 = squared.
	GATHER_BOTH(disc_at, Y1, Y0)
	VPSUBD  Y1, Y0, Y0
	VPOR    Y9, Y0, Y0
	VPSRLQ  $32, Y0, Y1
	VPMULDQ Y0, Y0, Y2
	VPMULDQ Y1, Y1, Y3
	VPADDQ  Y3, Y2, Y2

	// Y3 = inverseRoot's half. A whole number below 2^52 becomes a float64 exactly.
	VPSRLQ $(const_rootIndexBits-1), Y2, Y3
	VPOR   Y9, Y3, Y3
	VPOR   Y10, Y3, Y3
	VSUBPD Y10, Y3, Y3
	VPSRLQ $52, Y3, Y3
	VPSUBQ Y11, Y3, Y3
	VPSRLQ $1, Y3, Y3

	// Y2 = squared >> half, Y6 = factor.
	VPSRLVQ    Y3, Y2, Y2
	VPSRLVQ    Y3, Y2, Y4
	LEAQ       ·inverseRoots(SB), AX
	VPCMPEQQ   Y5, Y5, Y5
	VPXOR      Y6, Y6, Y6
	VPGATHERQQ Y5, (AX)(Y4*2), Y6
	VPAND      Y12, Y6, Y6

	// Y2 = gap.
	VPMULUDQ Y6, Y2, Y2
	VPSRLQ   $const_rootShift, Y2, Y2
	VPSUBD   Y8, Y2, Y2
	VPXOR    Y4, Y4, Y4
	VPSUBD   Y14, Y4, Y4
	VPMAXSD  Y4, Y2, Y2

	// Y0 = normal.x, Y1 = normal.y.
	VPADDQ  Y13, Y3, Y3
	VPMULDQ Y6, Y0, Y0
	VPMULDQ Y6, Y1, Y1
	VPSRLVQ Y3, Y0, Y0
	VPSRLVQ Y3, Y1, Y1

	// Store closing.
	VPSLLQ       $32, Y1, Y6
	VPBLENDD     $0xaa, Y6, Y0, Y6
	ALONG(Y6, Y7)
	VEXTRACTI128 $1, Y7, X3
	VPBLENDD     $0x0a, X3, X7, X7
	VMOVDQU      X7, (DX)

	// Store normal and gap, beside the pairs.
	VPSLLD      $16, Y1, Y1
	VPBLENDW    $0xaa, Y1, Y0, Y0
	VPSLLQ      $32, Y2, Y2
	VPBLENDD    $0xaa, Y2, Y0, Y0
	VMOVDQU     (SI), Y1
	VPUNPCKLQDQ Y0, Y1, Y1
	VPBLENDD    $0x33, 32(SI), Y0, Y0
	VMOVDQU     Y1, (SI)
	VMOVDQU     Y0, 32(SI)

	ADDQ $(const_batchSize*4), DX
	NEXT_BATCH
	JNZ  next

stop:
	VZEROUPPER
	RET

// func separateAVX2(list []contact, moved []Vec) (left int)
TEXT ·separateAVX2(SB), NOSPLIT, $0-56
	MOVQ  list_base+0(FP), SI
	MOVQ  list_len+8(FP), CX
	MOVQ  moved_base+24(FP), DI
	VPXOR Y9, Y9, Y9
	TESTQ CX, CX
	JZ    stop

next:
	// Each a is before its b, so indices that keep rising share no ball.
	LOAD_INDICES
	CMPL BX, R8
	JGE  stop
	CMPL R9, R10
	JGE  stop
	CMPL R11, R12
	JGE  stop

	// Y6 = the normals, widened to 32 bits; Y7 = each gap twice.
	VMOVDQU     (SI), Y6
	VPUNPCKHQDQ 32(SI), Y6, Y6
	VPSHUFD     $0xf5, Y6, Y7
	VPSHUFLW    $0x50, Y6, Y6
	VPSHUFHW    $0x50, Y6, Y6
	VPSRAD      $16, Y6, Y6

	// Y0 = push.
	GATHER_BOTH(0, Y10, Y11)
	VPSUBD  Y10, Y11, Y0
	ALONG(Y6, Y0)
	VPADDD  Y7, Y0, Y0
	VPMINSD Y9, Y0, Y0
	VPSRAD  $1, Y0, Y0
	VPMULLD Y6, Y0, Y0
	VPSRAD  $const_normalShift, Y0, Y0

	VPADDD Y0, Y10, Y10
	VPSUBD Y0, Y11, Y11
	SCATTER(Y10, X10, AX, R8, R10, R12)
	SCATTER(Y11, X11, BX, R9, R11, R13)

	NEXT_BATCH
	JNZ next

stop:
	MOVQ CX, left+48(FP)
	VZEROUPPER
	RET
