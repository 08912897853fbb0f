// Every curve, loaded with the backend of the Vitest project.

import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import * as bn254n from 'pairkit/bn254n';
import * as bn256 from 'pairkit/bn256';
import * as bn446 from 'pairkit/bn446';
import * as bn638 from 'pairkit/bn638';
import { inject } from 'vitest';

export { bls12381, bn254, bn254n, bn256 };

const all = [bls12381, bn254, bn254n, bn256, bn446, bn638];

/** Rows for `describe.each(CURVES)('%s', (name, curve) => ...)`. */
export const CURVES = all.map((curve) => [curve.params.name, curve]);

/** Rows for `describe.each(GROUPS)('%s %s', (name, groupName, curve, group) => ...)`. */
export const GROUPS = CURVES.flatMap(([name, curve]) =>
  ['G1', 'G2'].map((groupName) => [name, groupName, curve, curve[groupName]]),
);

// The package shows its memory to no one, so the instances are noted as they are made.
const instances = [];
function note(module, instance) {
  instances.push({ module, exports: instance.exports });
  return instance;
}
const PlainInstance = WebAssembly.Instance;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, ...more]) => note(module, new Instance(module, ...more)),
});
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: async (instantiate, _, [module, ...more]) =>
    note(module, await instantiate(module, ...more)),
});

const modules = new Map();
for (const curve of all) {
  await curve.ready({ backend: inject('backend') });
  modules.set(curve, instances.at(-1).module);
}

/** The exports of the curve's latest WebAssembly instance. */
export function coreOf(curve) {
  return instances.findLast(({ module }) => module === modules.get(curve)).exports;
}

/** The exports of a new instance, which the package does not use. */
export const spareCoreOf = (curve) => new PlainInstance(modules.get(curve)).exports;

export const memoryOf = (curve) => Buffer.from(coreOf(curve).memory.buffer);

/** Of every instance so far, those of the lists too. */
export const allMemories = () => instances.map(({ exports }) => Buffer.from(exports.memory.buffer));
