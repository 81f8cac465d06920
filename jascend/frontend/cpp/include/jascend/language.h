// What the vendor's compiler knows without any header: its qualifiers, its types and its launches.
#pragma once
#include <stddef.h>
#include <stdint.h>

// On x86-64 this convention gives a kernel one argument in LLVM IR for each of its parameters.
#if defined(__x86_64__)
#define __global__ __attribute__((annotate("jascend kernel"), used, ms_abi))
#else
#define __global__ __attribute__((annotate("jascend kernel"), used))
#endif
#define __vector__ __attribute__((annotate("vector")))
#define __cube__ __attribute__((annotate("cube")))
#define __mix__(cubes, vectors) __attribute__((annotate("mix " #cubes " " #vectors)))
#define __schedmode__(mode)
#define __aicore__
#define __host__
#define __host_aicore__
#define __forceinline__ inline
#define __noinline__
#define __BLOCK_LOCAL__
#define __inout_pipe__(...)
#define __in_pipe__(...)
#define __out_pipe__(...)

// A pointer knows its memory from its value. Only an array needs to be told.
#define __gm__
#define __ubuf__ __attribute__((annotate("__ubuf__")))
#define __cbuf__ __attribute__((annotate("__cbuf__")))
#define __ca__ __attribute__((annotate("__ca__")))
#define __cb__ __attribute__((annotate("__cb__")))
#define __cc__ __attribute__((annotate("__cc__")))
#define __fbuf__ __attribute__((annotate("__fbuf__")))
#define __biasbuf__ __attribute__((annotate("__biasbuf__")))
#define GM_ADDR uint8_t*

using half = _Float16;
using bfloat16_t = __bf16;
struct fp8_e4m3fn_t { uint8_t bits; };
struct fp8_e5m2_t { uint8_t bits; };
struct fp8_e8m0_t { uint8_t bits; };
struct hifloat8_t { uint8_t bits; };
struct fp4x2_e2m1_t { uint8_t bits; };
struct fp4x2_e1m2_t { uint8_t bits; };
struct int4x2_t { uint8_t bits; };
using float16_t = half;
using float32_t = float;
namespace AscendC {
using ::fp8_e8m0_t;
struct complex32 { half real, imag; };
struct complex64 { float real, imag; };
}
#if !defined(__NPU_ARCH__) || __NPU_ARCH__ == 3510
using AscendC::complex32, AscendC::complex64;
#endif
enum event_t : int32_t { EVENT_ID0, EVENT_ID1, EVENT_ID2, EVENT_ID3, EVENT_ID4, EVENT_ID5, EVENT_ID6, EVENT_ID7 };

#include "dialect.h"
#include "enumerations.h"
#include "functions.h"
#ifndef JASCEND_OPERATOR_HOST
#include "built_ins.h"
#endif
