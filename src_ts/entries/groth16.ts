/**
 * Verifies the Groth16 proofs of snarkjs and circom, gnark, arkworks and ZoKrates. It holds no
 * curve: pass the one you need.
 */

export { readKey, readProof } from '../groth16/formats/read.js';
export { groth16 } from '../groth16/verifier.js';
export type * from '../groth16/types.js';
