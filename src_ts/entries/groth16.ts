/** Verifies the Groth16 proofs of snarkjs and circom. It holds no curve: pass the one you need. */

export { groth16 } from '../groth16/verifier.js';
export type * from '../groth16/types.js';
