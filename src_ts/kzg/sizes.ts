// The constants of EIP-4844 and EIP-7594, under the names that c-kzg exports.

/** The bytes of a field element: big-endian, and below r. */
export const BYTES_PER_FIELD_ELEMENT = 32;
/** The field elements in a blob. */
export const FIELD_ELEMENTS_PER_BLOB = 4096;
/** The field elements in a cell. */
export const FIELD_ELEMENTS_PER_CELL = 64;
/** The cells of an extended blob. The first half of them is the blob itself. */
export const CELLS_PER_EXT_BLOB = 128;
/** The bytes of a blob. */
export const BYTES_PER_BLOB = 131072;
/** The bytes of a cell. */
export const BYTES_PER_CELL = 2048;
/** The bytes of a commitment: a compressed point of G1. */
export const BYTES_PER_COMMITMENT = 48;
/** The bytes of a proof: a compressed point of G1. */
export const BYTES_PER_PROOF = 48;
