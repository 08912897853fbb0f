import { minPk, minSig } from 'pairkit/bls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ascii, errorWith, range, toHex } from '../helpers/data.js';
import { column, EVERY_CURVE, secretKeyOf, withScheme } from './schemes.js';

const message = ascii('any three of us');

function deal(bls, sizes) {
  const secretKey = secretKeyOf(bls, 'dealer');
  const keyShares = bls.threshold.split(secretKey, sizes);
  const shares = keyShares.map(({ id, secretKey }) => {
    return { id, signature: bls.sign(message, secretKey) };
  });
  return { keyShares, shares, whole: bls.sign(message, secretKey) };
}

describe.each(withScheme(EVERY_CURVE, 'basic', 'pop'))('%s', (_, { bls, signatures }) => {
  const { shares, whole } = deal(bls, { threshold: 3, shares: 5 });

  test("every 3 of 5 shares give the whole key's signature, in any order, and no 2 do", () => {
    expect(column(shares, 'id')).toEqual([1, 2, 3, 4, 5]);
    const points = shares.map(({ id, signature }) => {
      return { id, signature: signatures.fromBytes(signature) };
    });
    for (const mask of range(32)) {
      const chosen = points.filter((_, i) => mask & (1 << i));
      if (chosen.length !== 2 && chosen.length !== 3) continue;
      if (mask & 1) chosen.reverse();
      const combined = bls.threshold.combine(chosen, { threshold: chosen.length });
      expect(toHex(combined) === toHex(whole)).toBe(chosen.length === 3);
    }
  });
});

describe('minSig.basic', () => {
  const bls = minSig.basic;
  const { split, combine } = bls.threshold;
  const secretKey = secretKeyOf(bls, 'dealer');
  const { shares, whole } = deal(bls, { threshold: 3, shares: 5 });
  const [first, second, third] = shares;

  test.each([
    [2, 2],
    [67, 100],
  ])('%i of %i', (threshold, count) => {
    const dealt = deal(bls, { threshold, shares: count });
    expect(combine(dealt.shares.slice(-threshold), { threshold })).toEqual(whole);
  });

  test('extra shares are not read', () => {
    const extra = { id: 9, signature: new Uint8Array(3) };
    expect(combine([first, second, third, extra], { threshold: 3 })).toEqual(whole);
  });

  test('too few shares, a repeated id or a bad one is an error', () => {
    const withId = (id) => [first, second, { ...third, id }];
    for (const list of [[], [first, third], ...[1, 0, -1, 1.5, NaN, 2 ** 53].map(withId)]) {
      expect(() => combine(list, { threshold: 3 })).toThrow(errorWith('INVALID_ARGUMENT'));
    }
    expect(() => combine(withId('3'), { threshold: 3 })).toThrow(TypeError);
    expect(() => combine(shares)).toThrow(TypeError);
    expect(() => combine(shares, { threshold: 1 })).toThrow(errorWith('INVALID_ARGUMENT'));
    const cut = shares.with(2, { id: 3, signature: third.signature.subarray(1) });
    expect(() => combine(cut, { threshold: 3 })).toThrow(
      errorWith('INVALID_ENCODING', { index: 2 }),
    );
  });

  test('split needs 2 <= threshold <= shares, within the limit', () => {
    const attempt = (threshold, shares) => () => split(secretKey, { threshold, shares });
    for (const call of [attempt(1, 3), attempt(4, 3), attempt(2.5, 3), attempt(2, Infinity)]) {
      expect(call).toThrow(errorWith('INVALID_ARGUMENT'));
    }
    expect(attempt(2, 2 ** 20 + 1)).toThrow(errorWith('TOO_LARGE'));
    expect(attempt('2', 3)).toThrow(TypeError);
  });

  test('each split is new, and leaves the key as it was', () => {
    const sizes = { threshold: 2, shares: 2 };
    expect(split(secretKey, sizes)).not.toEqual(split(secretKey, sizes));
    expect(secretKey).toEqual(secretKeyOf(bls, 'dealer'));
  });

  test('a predictable random source does not make the key a share', () => {
    const stuck = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
    onTestFinished(() => stuck.mockRestore());
    const keys = column(split(secretKey, { threshold: 2, shares: 3 }), 'secretKey');
    expect(new Set([secretKey, ...keys].map(toHex)).size).toBe(4);
  });
});

test('the augmented scheme has no threshold signatures', () => {
  expect([minPk.aug.threshold, minSig.aug.threshold]).toEqual([undefined, undefined]);
});
