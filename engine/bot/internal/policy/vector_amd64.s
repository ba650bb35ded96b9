//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// PATTERN stores the pattern of the suit in the low 16 bits of held and live.
#define PATTERN(held, live, offset) \
	MOVWLZX live, DX     \
	PEXTL   DX, held, SI \
	POPCNTL DX, DX       \
	BTSL    DX, SI       \
	MOVL    SI, offset(DI)

// func readPatternsBMI2(patterns *[5]pattern, hand, live sim.Set, best sim.Card)
TEXT ·readPatternsBMI2(SB), NOSPLIT, $0-25
	MOVQ    patterns+0(FP), DI
	MOVQ    hand+8(FP), AX
	MOVQ    live+16(FP), BX
	MOVBLZX best+24(FP), CX

	MOVQ  BX, R9
	BTSQ  CX, R9
	ANDL  $48, CX
	SHRXQ CX, AX, R8
	SHRXQ CX, R9, R9
	PATTERN(R8, R9, 16)

	PATTERN(AX, BX, 0)
	SHRQ $16, AX
	SHRQ $16, BX
	PATTERN(AX, BX, 4)
	SHRQ $16, AX
	SHRQ $16, BX
	PATTERN(AX, BX, 8)
	SHRQ $16, AX
	SHRQ $16, BX
	PATTERN(AX, BX, 12)
	RET

// SUM sets Y0 to the sum of the rows numbered in R8 to R11, each of which is stride bytes further into the table at SI.
#define SUM(stride) \
	SHLL    $5, R8                       \
	SHLL    $5, R9                       \
	SHLL    $5, R10                      \
	SHLL    $5, R11                      \
	VMOVDQU (SI)(R8*1), Y0               \
	VPADDB  (stride)(SI)(R9*1), Y0, Y0   \
	VPADDB  (2*stride)(SI)(R10*1), Y0, Y0 \
	VPADDB  (3*stride)(SI)(R11*1), Y0, Y0

// ROWS sets Y0 to the sum of the four rows whose 16-bit numbers are at offset from base.
#define ROWS(offset, base) \
	MOVWLZX (offset)(base), R8    \
	MOVWLZX (offset+2)(base), R9  \
	MOVWLZX (offset+4)(base), R10 \
	MOVWLZX (offset+6)(base), R11 \
	SUM(0)

// WIDEN adds the even bytes of Y0 to the 16-bit lanes of one sum, and the odd bytes to another.
#define WIDEN(evenBase, oddBase, even, odd) \
	VPAND  Y0, Y6, Y1         \
	VPSRLW $8, Y0, Y0         \
	VPADDW Y1, evenBase, even \
	VPADDW Y0, oddBase, odd

DATA lanes<>+0(SB)/4, $0x00ff00ff
DATA lanes<>+4(SB)/4, $(const_totalBias*0x10001)
GLOBL lanes<>(SB), RODATA|NOPTR, $8

// func scoreAVX2(t *table, c *Choice, scores *Scores) sim.Card
TEXT ·scoreAVX2(SB), NOSPLIT, $0-25
	MOVQ         t+0(FP), SI
	MOVQ         c+8(FP), DI
	MOVQ         scores+16(FP), R12
	VPBROADCASTD lanes<>+0(SB), Y6
	VPBROADCASTD lanes<>+4(SB), Y7

	// Y2 and Y3 are the context's even and odd units.
	VPXOR Y2, Y2, Y2
	ROWS(Choice_Context, DI)
	WIDEN(Y2, Y2, Y4, Y5)
	ROWS(Choice_Context+8, DI)
	WIDEN(Y4, Y5, Y2, Y3)
	ROWS(Choice_Context+16, DI)
	WIDEN(Y2, Y3, Y2, Y3)
	ROWS(Choice_Context+24, DI)
	WIDEN(Y2, Y3, Y2, Y3)

	// BX is the cards left, CX counts those done, and R13 is the greatest score times 64 less its card.
	MOVQ Choice_Cards(DI), BX
	XORL CX, CX
	MOVQ $-0x40000000, R13

card:
	TZCNTQ BX, DX
	MOVL   DX, AX
	SHRL   $4, AX
	LEAQ   (DI)(AX*8), AX
	ROWS(Choice_suits, AX)
	WIDEN(Y2, Y3, Y4, Y5)

	MOVBLZX (Choice_cards)(DI)(CX*1), R8
	MOVBLZX (Choice_cards+const_cardRoom)(DI)(CX*1), R9
	MOVBLZX (Choice_cards+2*const_cardRoom)(DI)(CX*1), R10
	MOVBLZX (Choice_cards+3*const_cardRoom)(DI)(CX*1), R11
	SUM(const_cardRows*const_Units)
	WIDEN(Y4, Y5, Y4, Y5)

	// Taking the bias off stops at zero. The lanes of the difference then add up to the score.
	VPSUBUSW     Y7, Y4, Y4
	VPSUBUSW     Y7, Y5, Y5
	VPSUBW       Y5, Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPADDW       X5, X4, X4
	VPSHUFD      $0x0e, X4, X5
	VPADDW       X5, X4, X4
	VMOVQ        X4, AX
	RORXQ        $32, AX, R8
	MOVL         AX, R9
	SHRL         $16, R9
	ADDL         R8, AX
	SHRL         $16, R8
	ADDL         R9, R8
	ADDL         R8, AX
	MOVWQSX      AX, AX
	MOVQ         AX, (R12)(CX*8)

	SHLQ    $6, AX
	SUBQ    DX, AX
	CMPQ    AX, R13
	CMOVQGT AX, R13
	INCL    CX
	BLSRQ   BX, BX
	JNZ     card

	NEGQ R13
	ANDL $63, R13
	MOVB R13, ret+24(FP)
	VZEROUPPER
	RET
