/** Points [x, y] that are on their curve, but not of order r. An element of Fp2 is [c0, c1]. */
export const OUTSIDE_SUBGROUP = {
  bls12381G1: [
    4n,
    0x0a989badd40d6212b33cffc3f3763e9bc760f988c9926b26da9dd85e928483446346b8ed00e1de5d5ea93e354abe706cn,
  ],
  bn254G2: [
    [1n, 0n],
    [
      0x07fb3d558dafafb6bf6dd326a5fefe0beca3f9ac3bd999a390d504fad34b0b8cn,
      0x2351dcdda257b62181cbd745dfee16d5fdf4eb185bbcf33c20a0fe6eaa9cb4a3n,
    ],
  ],
};
