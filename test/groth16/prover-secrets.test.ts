import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { chainCircuit } from '../helpers/circuits.js';
import { setUp } from '../helpers/groth16-setup.js';
import { writeWitness } from '../helpers/snarkjs-files.js';
import { allMemories } from '../helpers/curves.js';
import { PROVERS } from './provers.js';

afterEach(() => vi.restoreAllMocks());

describe.each(PROVERS)('%s', (_, curve, createProver, FrList) => {
  const make = (seed) => chainCircuit(curve.params.r, 40, 'random', { signalCount: 0, seed });
  const { prove } = createProver(setUp(curve, make(1n)));
  const stop = (fraction) => {
    if (fraction > 0.5) throw new Error('enough');
  };
  const ENDINGS = [
    ['a proof', (witness) => prove(writeWitness(curve, witness))],
    [
      'a broken constraint',
      (witness) => expect(() => prove(witness.with(20, 0n))).toThrow('breaks'),
    ],
    [
      'an exception',
      (witness) => expect(() => prove(witness, { onProgress: stop })).toThrow('enough'),
    ],
  ];

  test.each(ENDINGS)('after %s, no byte of any module depends on the witness', (_, end) => {
    const digests = [1n, 2n, 3n].map((seed) => {
      end(make(seed).witness);
      return allMemories().map((memory) => createHash('md5').update(memory).digest('hex'));
    });
    expect(digests[2]).toEqual(digests[1]);
  });

  test.each(ENDINGS)("after %s, the prover's scalars and their bytes are zeros", (_, end) => {
    const methods = ['combine', 'ifft', 'fft', 'multiply', 'subtract', 'toBytes'];
    const spies = methods.map((name) => vi.spyOn(Object.getPrototypeOf(FrList.zeros(1)), name));
    end(make(2n).witness);
    const seen = spies.flatMap(({ mock }) => [
      ...mock.contexts,
      ...mock.results.map(({ value }) => value),
    ]);
    expect(seen.length).toBeGreaterThan(20);
    expect(seen.filter((items) => [...items].some(Boolean))).toEqual([]);
  });

  test('after a proof, the points from before the blinding are zeros', () => {
    const point = Object.getPrototypeOf(curve.G1.BASE);
    const [encode, add, multiply] = ['toBytes', 'add', 'multiply'].map((name) =>
      vi.spyOn(point, name),
    );
    prove(make(2n).witness);
    const sums = encode.mock.contexts;
    const operands = add.mock.calls.flat();
    // Only delta is public.
    const multiplied = multiply.mock.contexts.toSpliced(1, 1);
    expect([sums.length, operands.length, multiplied.length]).toEqual([4, 4, 3]);
    // Zeros read as infinity.
    const left = [...sums, ...operands, ...multiplied].filter((value) => !value.is0());
    expect(left.length).toBe(0);
  });
});

test('a list that is refused after its first piece leaves no copy of that piece', () => {
  const [[, , , FrList]] = PROVERS;
  const values = new Uint8Array(2 ** 20 + 32).fill(1).fill(255, -32);
  const set = vi.spyOn(Uint8Array.prototype, 'set');
  expect(() => FrList.fromBytes(values)).toThrow('(at index 32768)');
  const copies = set.mock.contexts.filter(({ length }) => length === values.length);
  expect(copies.map((copy) => copy.some(Boolean))).toEqual([false]);
});
