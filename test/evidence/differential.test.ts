import { describe, expect, test } from 'vitest';
import { compare, SHARES } from './differential/compare.js';
import { op, plant } from './wasm/binary.js';

const seed = process.env.PAIRKIT_SEED ?? '1';

test.each(Object.entries(SHARES))('%s agrees with its peers', async (name, share) => {
  const { counts, unexplained } = await compare(name, 10_000 * share, seed);
  expect(unexplained).toEqual([]);
  for (const label of ['decode: answered', 'decode: refused', 'multiply: answered']) {
    expect(counts[label], label).toBeGreaterThan(200 * share);
  }
});

describe('controls', () => {
  const scalarByte = (offset) => [op.localGet(3), op.load8(offset)].flat();
  test.each([
    ['a missing subgroup check', 'decode', plant('decode', [op.i32(0), op.localSet(5)])],
    [
      'a wrong multiple for scalars that end in two bytes of ones',
      'multiply',
      plant('multiply_vartime', [
        ...[scalarByte(30), scalarByte(31), op.and, op.i32(255), op.eq],
        op.if(op.localGet(3), op.i32(254), op.store8(31)),
      ]),
    ],
    ['a key of any size', 'publicKey', plant('scalar_is_secret_key', [op.i32(1), op.return])],
  ])('%s is found', async (_, question, fault) => {
    const { unexplained } = await compare('bls12-381', 1500, '1', fault);
    expect(unexplained).toContainEqual(expect.stringContaining(`bls12-381 ${question} `));
  });
});
