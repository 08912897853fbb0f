// The library's source around a module of the test's choice: a shipped one, or an altered copy.

import { setFlagsFromString } from 'node:v8';
import { createBls } from '../../../src_ts/bls/schemes.js';
import { defineCurve, rawCurveOf } from '../../../src_ts/typed/curve.js';
import { RELAXED_SIMD_FLAGS } from '../../helpers/node.js';
import { readModule } from './modules.js';

RELAXED_SIMD_FLAGS.forEach(setFlagsFromString);

export async function loadCurve(name, backend, alter) {
  const { params } = await import(`../../../src_ts/params/${name}.ts`);
  const module = new WebAssembly.Module(readModule(name, backend, alter));
  const curve = defineCurve(params, { compiled: { [backend]: module } });
  await curve.ready({ backend });
  return curve;
}

export const exportsOf = (curve) => rawCurveOf(curve).engine.core;

/** Gives a test of whether the memory is as it is now, with zeros in any pages added since. */
export function snapshotMemory(curve) {
  const memory = () => Buffer.from(exportsOf(curve).memory.buffer);
  const image = Buffer.from(memory());
  return () => memory().equals(Buffer.concat([image], memory().length));
}

/** On BLS12-381 with signatures in G2, this is Ethereum's scheme. */
export function blsOn(curve, signatureGroup) {
  const suite = `BLS12381${signatureGroup}_XMD:SHA-256_SSWU_RO_POP_`;
  const tags = { DST: `BLS_SIG_${suite}`, popDST: `BLS_POP_${suite}` };
  return createBls(curve, { signatureGroup, scheme: 'pop', ...tags });
}
