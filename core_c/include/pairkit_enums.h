/* The groups, formats and statuses of pairkit.h, which the library's core shares. */
#ifndef PAIRKIT_ENUMS_H
#define PAIRKIT_ENUMS_H

/* GT is written additively: add multiplies, negate inverts, multiply raises to a power. */
typedef enum {
  PAIRKIT_G1,
  PAIRKIT_G2,
  PAIRKIT_GT,
  /* A product of pairings before its final exponentiation. Only pairkit_identity, pairkit_add,
   * pairkit_final_exponentiate and the encodings take one. */
  PAIRKIT_MILLER_PRODUCT
} pairkit_group;

typedef enum {
  /* Of points */
  PAIRKIT_COMPRESSED,   /* ZCash's on bls12-381, a flag byte and x on bn256, else gnark-crypto's */
  PAIRKIT_UNCOMPRESSED, /* ZCash's on bls12-381, else that of EIP-197 */
  PAIRKIT_EVM,          /* that of EIP-2537 on bls12-381, else that of EIP-197 */
  PAIRKIT_COORDINATES,  /* x, y, real parts first, big-endian, no flags; all zero for infinity */
  /* Of GT and Miller products: twelve elements of Fp */
  PAIRKIT_TOWER,    /* big-endian, as in noble */
  PAIRKIT_REVERSED, /* big-endian, the last first, as in Go and gnark-crypto */
  PAIRKIT_MCL,      /* little-endian */
  /* Of points on bn254 and bls12-381, as ark-serialize 0.5 writes them */
  PAIRKIT_ARKWORKS,
  PAIRKIT_ARKWORKS_UNCOMPRESSED
} pairkit_format;

typedef enum {
  PAIRKIT_OK,
  /* Bad encodings */
  PAIRKIT_BAD_FLAGS,       /* the flag bits are not those of this format */
  PAIRKIT_BAD_INFINITY,    /* flagged as infinity, with other bits set */
  PAIRKIT_OUT_OF_RANGE,    /* a coordinate is p or more or badly padded, or a scalar r or more */
  PAIRKIT_NOT_ON_CURVE,    /* also a compressed x that has no y */
  PAIRKIT_HALVES_SWAPPED,  /* not on the curve, but would be with the halves of x and y exchanged */
  PAIRKIT_NOT_IN_SUBGROUP, /* also 0 as a Miller product */
  /* Bad arguments */
  PAIRKIT_NULL_POINTER,
  PAIRKIT_BAD_LENGTH,
  PAIRKIT_BAD_PAIR,      /* both g2 and prepared are set */
  PAIRKIT_NOT_A_VALUE,   /* no function of this library has written it */
  PAIRKIT_WRONG_GROUP,   /* the operation does not exist in this group, or the groups differ */
  PAIRKIT_WRONG_FORMAT,  /* not a format of this group */
  PAIRKIT_WRONG_CURVE,   /* an unknown name, or a value of another curve than the context's */
  PAIRKIT_WRONG_BACKEND, /* one that cannot run here, or a point that another one prepared */
  PAIRKIT_OUT_OF_MEMORY,
  PAIRKIT_BAD_INDEX /* outside its list */
} pairkit_status;

#endif
