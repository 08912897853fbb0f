/** The WebAssembly modules of a curve, the faster one first. */
export const BACKENDS = ['relaxed-simd', 'simd128'] as const;
