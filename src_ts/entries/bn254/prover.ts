/** Makes Groth16 proofs from the files of snarkjs and circom, for their curve `bn128`. */

import { loadProver } from '../../prover/prover.js';
import type { Prover } from '../../prover/types.js';
import * as curve from '../bn254.js';
import { FrList, G1List, G2List } from './lists.js';

export { ready } from './lists.js';
export type * from '../../prover/types.js';

/**
 * Checks and loads the bytes of a `.zkey` file. Keep the prover, and drop the bytes.
 * @throws A `PairkitError` that names the cause. The limits are 2^22 wires and constraints.
 */
export function createProver(zkey: Uint8Array): Prover {
  return loadProver({ curve, FrList, G1List, G2List }, zkey);
}
