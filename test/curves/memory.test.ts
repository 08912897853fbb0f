import { createBls } from 'pairkit/bls';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bn254, coreOf, CURVES, memoryOf } from '../helpers/curves.js';
import { errorWith, range, seeded, toBigEndian } from '../helpers/data.js';

const MiB = 2 ** 20;

afterEach(() => vi.restoreAllMocks());

test('memory that cannot grow is OUT_OF_MEMORY, and the library goes on', () => {
  const { G2 } = bn254;
  const points = range(10_000).map(() => G2.BASE);
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementationOnce(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  expect(() => G2.sum(points)).toThrow(errorWith('OUT_OF_MEMORY'));
  expect(G2.sum(points)).toEqual(G2.BASE.multiply(10_000n));
});

describe.each(CURVES)('%s', (name, curve) => {
  const { G1, G2, Fr, pairing, pairingProduct, params } = curve;
  const [g1, g2] = [G1.BASE, G2.BASE];
  const e = pairing(g1, g2);
  const { threshold } = createBls(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'D' });

  test('a call that may hold a secret leaves no trace in the module', () => {
    const callsWith = (label) => {
      const secret = seeded(label, params.r);
      const [P, Q, f] = [g1.multiply(secret), g2.multiply(secret), e.pow(secret)];
      const bytes = toBigEndian(secret, Math.ceil(params.r.toString(2).length / 8));
      const [point, element] = [Q.toBytes(), f.toBytes()];
      const miller = curve.millerLoop([{ g1: P, g2 }]);
      return {
        'G1 multiply': () => g1.multiply(bytes),
        'G2 multiply': () => g2.multiply(secret),
        pow: () => e.pow(bytes),
        'G1 msmSecret': () => G1.msmSecret([g1, P], [bytes, secret]),
        'G2 msmSecret': () => G2.msmSecret([g2, Q], [bytes, secret]),
        'Fr.add': () => Fr.add(bytes, bytes),
        'Fr.sub': () => Fr.sub(1n, bytes),
        'Fr.mul': () => Fr.mul(bytes, bytes),
        'Fr.neg': () => Fr.neg(bytes),
        'Fr.inv': () => Fr.inv(bytes),
        'Fr.hash': () => Fr.hash(bytes, { DST: 'D' }),
        'Fr.add after a call that does not wipe': () => [
          P.multiplyUnsafe(secret),
          Fr.add(bytes, 1n),
        ],
        'threshold.split': () => threshold.split(bytes, { threshold: 3, shares: 3 }),
        pairing: () => pairing(P, Q),
        pairingCheck: () => curve.pairingCheck([{ g1: P, g2: Q }]),
        pairingEach: () => curve.pairingEach([{ g1: P, g2: Q }]),
        tatePairing: () => curve.tatePairing(P, Q),
        finalExponentiate: () => miller.finalExponentiate(),
        prepare: () => Q.prepare(),
        'G1 toBytes': () => P.toBytes(),
        'G2 toBytes': () => Q.toBytes(),
        'GT toBytes': () => f.toBytes(),
        toAffine: () => P.toAffine(),
        fromBytes: () => G2.fromBytes(point),
        'a refused fromBytes': () =>
          expect(() => curve.GT.fromBytes(element.with(-1, ~element.at(-1)))).toThrow(),
        hashToCurve: () => G2.hashToCurve(bytes, { DST: 'D' }),
      };
    };
    const [first, second] = ['one', 'two'].map(callsWith);
    for (const call of Object.keys(first)) {
      first[call]();
      const afterFirst = Buffer.from(memoryOf(curve));
      second[call]();
      expect(afterFirst.equals(memoryOf(curve)), call).toBe(true);
    }
  });

  test('that comparison does notice a call that does not wipe', () => {
    g1.multiplyUnsafe(seeded('one', params.r));
    const afterFirst = Buffer.from(memoryOf(curve));
    g1.multiplyUnsafe(seeded('two', params.r));
    expect(afterFirst.equals(memoryOf(curve))).toBe(false);
  });

  test('10,000 pairs, plain or prepared, stay within 4 MiB', () => {
    for (const point of [g2, g2.prepare()]) {
      // A pair with infinity takes the same room as any other, and far less time.
      const pairs = range(10_000).map((i) => ({ g1: i % 99 === 0 ? g1 : G1.ZERO, g2: point }));
      expect(pairingProduct(pairs)).toEqual(e.pow(102n));
    }
    expect(memoryOf(curve).length).toBeLessThanOrEqual(4 * MiB);
  });

  test('long lists of points stay within 4 MiB', () => {
    const zero = G2.ZERO.toBytes('evm');
    const points = G2.fromBytesMany(
      range(16).map(() => zero),
      'evm',
    );
    expect(G2.sum(range(30_000).map((i) => points[i % 16])).is0()).toBe(true);
    expect(memoryOf(curve).length).toBeLessThanOrEqual(4 * MiB);
  });
});

test('a product of 10,000 finite pairs is right and stays within 4 MiB', () => {
  const { G1, G2, pairing, pairingProduct } = bn254;
  const forms = [G2.BASE, G2.BASE.prepare()];
  const pairs = range(10_000).map((i) => ({ g1: G1.BASE, g2: forms[i < 1000 ? 0 : 1] }));
  expect(pairingProduct(pairs)).toEqual(pairing(G1.BASE, G2.BASE).pow(10_000n));
  expect(memoryOf(bn254).length).toBeLessThanOrEqual(4 * MiB);
});

test('the memory of a large MSM is let go, and values outlive it', () => {
  const { G1, G2, pairing } = bn254;
  const prepared = G2.BASE.prepare();
  const before = coreOf(bn254);
  const count = 2 ** 16;
  const sum = G2.msm(new Array(count).fill(G2.ZERO).with(5, G2.BASE), new Array(count).fill(1n));
  expect(before.memory.buffer.byteLength).toBeGreaterThan(16 * MiB);
  expect(pairing(G1.BASE, sum)).toEqual(pairing(G1.BASE, prepared));
  expect(memoryOf(bn254).length).toBeLessThanOrEqual(4 * MiB);
});

test('a stack overflow in the middle of a call does no lasting harm', () => {
  const { G1, G2, pairing } = bn254;
  const known = pairing(G1.BASE, G2.BASE);
  // On the way back up, the pairing is cut short at one depth after the other until it fits.
  function descend() {
    try {
      return descend();
    } catch {
      return pairing(G1.BASE, G2.BASE);
    }
  }
  for (let round = 0; round < 5; round++) expect(descend()).toEqual(known);
});
