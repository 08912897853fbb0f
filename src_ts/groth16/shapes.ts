// Tells what a caller most likely passed in place of snarkjs's key or proof.

import { asBytes } from '../checks.js';
import { membersOf } from './json.js';
import { curveNamed } from './labels.js';

/** Advice for a key that lacks snarkjs's fields. */
export function adviceOnKey(key: Record<string, unknown>): string | undefined {
  const readAs = (format: string): string => `convert it with readKey(curve, data, ${format})`;
  if ('vk_alpha_1' in key) return undefined;
  if (asBytes(key)) return `it is bytes; parse snarkjs's JSON, or ${readAs('format')}`;
  if ('gamma_abc' in key) return `it is ZoKrates' key; ${readAs("'zokrates'")}`;
  if ('G1' in key) return `it is gnark's key; ${readAs("'gnark'")}`;
  if ('default' in key) return 'it is an imported module; pass its default export';
  return undefined;
}

/** Advice for a proof that was refused, from its fields and labels. */
export function adviceOnProof(proof: Record<string, unknown>, curve: string): string | undefined {
  const readAs = (format: string): string => `convert it with readProof(curve, data, ${format})`;
  const label = curveNamed(proof.curve);
  if (label && label !== curve) return `it is labelled for ${label}, and the key is for ${curve}`;
  if ('pi_a' in proof) return undefined;
  if (asBytes(proof)) return `it is bytes; ${readAs('format')}`;
  if (Array.isArray(proof))
    return `it is an array; if it holds a contract's words, ${readAs("'evm'")}`;
  if ('a' in proof || 'a' in membersOf(proof.proof)) {
    return `it has ZoKrates' shape { a, b, c }; ${readAs("'zokrates'")}`;
  }
  if ('proof' in proof) return 'it is a whole { proof, publicSignals }; pass its member proof';
  if ('Ar' in proof) return `it is gnark's proof; ${readAs("'gnark'")}`;
  if (proof.protocol === 'plonk' || proof.protocol === 'fflonk') {
    return `it is labelled '${proof.protocol}', not 'groth16'`;
  }
  return undefined;
}
