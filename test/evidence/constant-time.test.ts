// The shipped modules, instrumented: different secrets must leave the same trace.

import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../../src_ts/backends.js';
import { byteLength, range, seeded, toBigEndian } from '../helpers/data.js';
import { edgeScalars } from '../helpers/scalars.js';
import { MODULES } from './helpers/modules.js';
import { operationsOn, protocolsOn } from './helpers/source-operations.js';
import { exportsOf, loadCurve } from './helpers/subject.js';
import { op, plant } from './wasm/binary.js';
import { instrument, traceOf } from './wasm/trace.js';

function secretsFor({ params }, { alsoHides }) {
  const { r } = params;
  const size = byteLength(r);
  const edges = edgeScalars(params).filter((k) => k >= 0n && k < 256n ** BigInt(size));
  const scalars = [1n, r - 1n, ...range(6).map((i) => seeded(i, r))];
  const more = { zero: [0n], anything: edges }[alsoHides] ?? [];
  return [...scalars, ...more].map((k) => toBigEndian(k, size));
}

/** The kinds of trace in which two of the secrets differ. */
function leaksOf(curve, operation) {
  const calls = secretsFor(curve, operation).map(operation.prepare);
  // A first call also asks the core for sizes and generators.
  calls[0]();
  const [first, ...others] = calls.map((call) => traceOf(exportsOf(curve), call));
  expect(first.addresses, 'the core ran').not.toBe(traceOf(exportsOf(curve), () => {}).addresses);
  return Object.keys(first).filter((kind) => others.some((trace) => trace[kind] !== first[kind]));
}

test.each(MODULES)('%s %s keeps its secrets', async (name, backend) => {
  const curve = await loadCurve(name, backend, instrument);
  const leaks = operationsOn(curve).flatMap((operation) =>
    leaksOf(curve, operation).map((kind) => `${operation.name}: ${kind}`),
  );
  expect(leaks).toEqual([]);

  const answerOf = ({ G1, G2, pairing }) => pairing(G1.BASE.multiply(5n), G2.BASE).toHex();
  expect(answerOf(curve), 'instrumented').toBe(answerOf(await loadCurve(name, backend)));
});

// Long lists take other paths, which cost too much to trace on every curve.
test.each(BACKENDS)('so do lists of pairs and the Tate pairing on bn254 %s', async (backend) => {
  const curve = await loadCurve('bn254', backend, instrument);
  const calls = [curve.pairingProduct, curve.pairingEach, ([p]) => curve.tatePairing(p.g1, p.g2)];
  for (const call of calls) {
    function prepare(secret) {
      const [g1, g2] = [curve.G1, curve.G2].map((group) => group.BASE.multiply(secret));
      return () => call(Array(33).fill({ g1, g2 }));
    }
    expect(leaksOf(curve, { prepare }), `${call}`).toEqual([]);
  }
});

describe('controls', () => {
  async function leaksWith(alter, method = 'multiply') {
    const curve = await loadCurve('bn254', 'simd128', (bytes) => instrument(alter(bytes)));
    return leaksOf(curve, { prepare: (secret) => () => curve.G1.BASE.negate()[method](secret) });
  }

  const secretBit = [op.localGet(3), op.load8(31), op.i32(1), op.and].flat();
  test.each([
    ['an if', 'branches', [secretBit, op.if()]],
    ['a br_if', 'branches', [op.block(secretBit, op.brIf)]],
    ['a br_table', 'branches', [op.block(secretBit, op.brTable)]],
    ['a select of doubles', 'selects', [op.f64(0), op.f64(0), secretBit, op.select, op.drop]],
    ['a select of vectors', 'selects', [op.v128Zero, op.v128Zero, secretBit, op.select, op.drop]],
    ['a load', 'addresses', [secretBit, op.load8(), op.drop]],
    ['a vector load', 'addresses', [secretBit, op.v128Load, op.drop]],
    ['a store', 'addresses', [secretBit, op.i32(0), op.store8()]],
    ['the length of a fill', 'addresses', [op.i32(0), op.i32(0), secretBit, op.fill]],
    ['a division', 'operands', [secretBit, op.i32(3), op.divide, op.drop]],
  ])('a secret bit in %s shows in the %s', async (_, kind, code) => {
    expect(await leaksWith(plant('multiply', code))).toEqual([kind]);
  });

  test("BBS's disclosed messages show", async () => {
    const curve = await loadCurve('bls12-381', 'simd128', instrument);
    const bbs = protocolsOn(curve).bbsSha256;
    const secretKey = bbs.keyGen();
    const publicKey = bbs.getPublicKey(secretKey);
    const signature = bbs.sign({ secretKey, messages: [] });
    const prepare = (secret) => () =>
      bbs.proofGen({ publicKey, signature, messages: [secret], disclosedIndexes: [0] });
    expect(leaksOf(curve, { prepare })).toContain('branches');
  });

  test('multiplyUnsafe shows', async () => {
    expect(await leaksWith((bytes) => bytes, 'multiplyUnsafe')).toContain('branches');
  });
});
