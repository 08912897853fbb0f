// What the library cannot take on trust: the random source, buffers, and that a call ends.

import { runInNewContext } from 'node:vm';
import { minPk } from 'pairkit/bls';
import { bn254 as precompiles } from 'pairkit/evm';
import { k4_1223 } from 'pairkit/insecure';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bls12381, bn254, coreOf } from '../helpers/curves.js';
import { ascii, errorWith, seeded, toBigEndian } from '../helpers/data.js';

const { G1, Fr } = bn254;
const message = ascii('abc');

afterEach(() => vi.unstubAllGlobals());

describe.each([
  ['Fr.random', () => Fr.random()],
  ['Fr.randomBytes', () => Fr.randomBytes()],
  ['keyGen', () => minPk.pop.keyGen()],
  ["insecure's keyGen", () => k4_1223.bls.keyGen()],
])('%s', (_, draw) => {
  test.each([
    ['is missing', undefined],
    ['does nothing', (bytes) => bytes],
    ['returns one byte', () => Uint8Array.of(9)],
    ['returns an empty array', () => new Uint8Array()],
    ['fills one byte', (bytes) => bytes.fill(9, 0, 1)],
    ['fills later', (bytes) => Promise.resolve().then(() => bytes.fill(9))],
  ])('throws if the random source %s', (_, getRandomValues) => {
    vi.stubGlobal('crypto', { getRandomValues });
    expect(draw).toThrow(errorWith('RANDOM_UNAVAILABLE'));
  });

  test('uses the filled array, whatever the source returns', () => {
    const drawWith = (byte, result) => {
      vi.stubGlobal('crypto', { getRandomValues: (bytes) => (bytes.fill(byte), result(bytes)) });
      return draw();
    };
    const expected = drawWith(9, (bytes) => bytes);
    expect(drawWith(9, () => undefined)).toEqual(expected);
    expect(drawWith(9, () => Uint8Array.of(1))).toEqual(expected);
    expect(drawWith(8, () => undefined)).not.toEqual(expected);
  });
});

function transferred(bytes) {
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return bytes;
}

function shrunk() {
  const buffer = new ArrayBuffer(192, { maxByteLength: 192 });
  const bytes = new Uint8Array(buffer, 0, 192);
  buffer.resize(100);
  return bytes;
}

test.each([
  ['was transferred', transferred(new Uint8Array(192))],
  ['of another realm was transferred', transferred(runInNewContext('new Uint8Array(192)'))],
  ['has shrunk', shrunk()],
])('a buffer that %s is a TypeError, not an empty one', (_, lost) => {
  const [bls, insecure] = [minPk.pop, k4_1223.bls];
  const secretKey = bls.keyGen();
  for (const call of [
    () => precompiles.pairing(lost),
    () => precompiles.add(lost),
    () => G1.fromBytes(lost),
    () => Fr.hash(lost, { DST: 'D' }),
    () => G1.BASE.multiply(lost),
    () => G1.hashToCurve(lost, { DST: 'D' }),
    () => G1.hashToCurve(message, { DST: lost }),
    () => bls.sign(lost, secretKey),
    () => bls.verify(lost, message, bls.getPublicKey(secretKey)),
    () => k4_1223.hashToGroup(lost),
    () => insecure.verify(lost, message, k4_1223.G.ZERO),
  ]) {
    expect(call).toThrow(TypeError);
    expect(call).toThrow('transferred or has shrunk');
  }
});

test("insecure's signatures take another realm's Buffer", () => {
  const foreign = runInNewContext(
    'class Buffer extends Uint8Array {}; (bytes) => new Buffer(bytes)',
  );
  const { keyGen, getPublicKey, sign, verify } = k4_1223.bls;
  const secretKey = foreign(keyGen(foreign(new Uint8Array(32))));
  const signature = sign(foreign(message), secretKey);
  expect(verify(...[signature, message, getPublicKey(secretKey)].map(foreign))).toBe(true);
});

test('after a call that a timeout cut off, the next one wipes first and works', () => {
  const curve = bls12381;
  const secret = Buffer.from(toBigEndian(seeded('secret', curve.params.r), 32));
  const point = curve.G2.BASE.double();
  const known = point.multiply(secret);
  const work = () => point.multiply(secret);
  let leftBehind = 0;
  // Without a fresh instance, the C stack would run out after a few rounds.
  for (let round = 0; round < 100 && leftBehind < 20; round++) {
    expect(() => runInNewContext('for (;;) work()', { work }, { timeout: 3 })).toThrow('timed out');
    const { memory } = coreOf(curve);
    if (Buffer.from(memory.buffer).includes(secret)) leftBehind++;
    expect(point.is0()).toBe(false);
    expect(Buffer.from(memory.buffer).includes(secret)).toBe(false);
    expect(work().equals(known)).toBe(true);
  }
  expect(leftBehind).toBeGreaterThan(0);
});
