//go:build !purego

#include "textflag.h"

#define ADD(offset) \
	MOVUPS offset(DI), X0 \
	MOVUPS offset(SI), X1 \
	ADDPS  X1, X0         \
	MOVUPS X0, offset(DI)

// func add(sum, more *units)
TEXT ·add(SB), NOSPLIT, $0-16
	MOVQ sum+0(FP), DI
	MOVQ more+8(FP), SI
	ADD(0)
	ADD(16)
	ADD(32)
	ADD(48)
	ADD(64)
	ADD(80)
	ADD(96)
	ADD(112)
	RET
