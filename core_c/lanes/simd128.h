/* WebAssembly SIMD. */
#pragma once

#include <wasm_simd128.h>

#include "vectors.h"

INLINE lanes lanes_nearest(lanes a) { return (lanes)wasm_f64x2_nearest((v128_t)a); }

INLINE lane_set lanes_zero_set(lanes a) { return wasm_i64x2_bitmask((v128_t)(a == 0)); }

#ifdef __wasm_relaxed_simd__
/* An engine may round this twice. The loader probes it before it chooses the fused module. */
INLINE lanes lanes_fused(lanes a, lanes b, lanes c) {
  return __builtin_wasm_relaxed_madd_f64x2(a, b, c);
}

/* c - a b, likewise. */
INLINE lanes lanes_fused_negated(lanes a, lanes b, lanes c) {
  return __builtin_wasm_relaxed_nmadd_f64x2(a, b, c);
}
#endif
