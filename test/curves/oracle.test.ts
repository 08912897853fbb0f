// The textbook pairing of vectors/oracle, and the bytes that other libraries gave for its cases.

import { describe, expect, inject, test } from 'vitest';
import { bls12381, bn256, CURVES } from '../helpers/curves.js';
import { errorWith, fromHex } from '../helpers/data.js';
import { readJson, vectorTest } from '../helpers/vectors.js';
import { FORMATS, referenceEncode } from '../reference/encoding.js';
import { referenceFp12 } from '../reference/fp12.js';
import { referenceGroup } from '../reference/group.js';

const integer = (hex) => (hex.startsWith('-') ? -BigInt(hex.slice(1)) : BigInt(hex));
const element = (value) => (Array.isArray(value) ? value : [value, '0x0']).map(integer);
const point = (value) => value && value.map(element);

const pairingOfMultiples = ({ G1, G2, pairing }, { a, b }) =>
  pairing(G1.BASE.multiply(BigInt(a)), G2.BASE.multiply(BigInt(b)));

describe.each(CURVES)('%s', (name, curve) => {
  const { G1, G2, GT, MillerProduct, params, pairing, pairingProduct, pairingCheck } = curve;
  const [E, twist] = ['G1', 'G2'].map((groupName) => referenceGroup(curve, groupName));
  const Fp12 = referenceFp12(curve);
  const oracle = () => readJson(`oracle/${name}.json`);
  const pairOf = ({ P, Q }) => ({
    g1: G1.fromAffine(E.toAffine(point(P))),
    g2: G2.fromAffine(twist.toAffine(point(Q))),
  });
  const bytesOf = (value) => Fp12.toBytes(value.map(integer));
  const expected = (e) => Fp12.toBytes(Fp12.pow(e.map(integer), params.pairingPower));

  test('runs on the backend under test', () => {
    expect(curve.backend()).toBe(inject('backend'));
  });

  test('parameters and generators', () => {
    const { p, r, u, g1, g2, gt } = oracle();
    expect(params).toMatchObject({ name, p: integer(p), r: integer(r), u: integer(u) });
    expect([E.base, twist.base]).toEqual([point(g1), point(g2)]);
    expect(pairing(G1.BASE, G2.BASE).toBytes()).toEqual(expected(gt));
  });

  test('pairingPower is that of the other libraries', () => {
    const { u, r, pairingPower } = params;
    const power = { 'bls12-381': 3n, bn256: 1n }[name] ?? 2n * u * (6n * u * u + 3n * u + 1n);
    expect((pairingPower - power) % r).toBe(0n);
  });

  test('multiples and pairings', () => {
    const { pairings, edge_pairings } = oracle();
    for (const entry of [...pairings, ...edge_pairings]) {
      const { g1, g2 } = pairOf(entry);
      const e = expected(entry.e);
      expect(G1.BASE.multiply(integer(entry.a))).toEqual(g1);
      expect(G2.BASE.multiply(integer(entry.b))).toEqual(g2);
      expect(pairing(g1, g2).toBytes()).toEqual(e);
      expect(pairing(g1, g2.prepare()).toBytes()).toEqual(e);
      expect(pairingOfMultiples(curve, entry).toBytes()).toEqual(e);
    }
  });

  test('Tate pairings', () => {
    const { tate } = oracle();
    expect(tate.length).toBeGreaterThan(1);
    for (const entry of tate) {
      const { g1, g2 } = pairOf(entry);
      expect(curve.tatePairing(g1, g2).toBytes()).toEqual(bytesOf(entry.e));
    }
  });

  test('sums', () => {
    const { pairings, sums } = oracle();
    const pairs = pairings.map(pairOf);
    const actual = pairs
      .slice(1)
      .map(({ g1, g2 }, n) => ({ g1: g1.add(pairs[n].g1), g2: g2.add(pairs[n].g2) }));
    expect(actual).toEqual(sums.map(pairOf));
  });

  test('products', () => {
    const { products } = oracle();
    for (const { terms, e } of products) {
      expect(pairingProduct(terms.map(pairOf)).toBytes()).toEqual(expected(e));
    }
    expect(products.map(({ terms }) => pairingCheck(terms.map(pairOf)))).toEqual([false, true]);
  });

  test('final exponentiations', () => {
    for (const { f, e } of oracle().final_exp) {
      const product = MillerProduct.fromBytes(bytesOf(f));
      expect(product.finalExponentiate().toBytes()).toEqual(expected(e));
    }
  });

  test('points outside the subgroup are refused in every form', () => {
    const { not_in_g1, not_in_g2 } = oracle();
    const refusal = errorWith('NOT_IN_SUBGROUP');
    for (const [group, reference, entries] of [
      [G1, E, not_in_g1],
      [G2, twist, not_in_g2],
    ]) {
      for (const outsider of entries.map((entry) => point(entry.point))) {
        expect(() => group.fromAffine(reference.toAffine(outsider))).toThrow(refusal);
        for (const format of FORMATS) {
          const bytes = referenceEncode(params, reference.F, outsider, format);
          expect(() => group.fromBytes(bytes, format)).toThrow(refusal);
        }
      }
    }
  });

  test('cyclotomic elements outside GT are refused', () => {
    for (const { value } of oracle().not_in_gt) {
      expect(() => GT.fromBytes(bytesOf(value))).toThrow(errorWith('NOT_IN_SUBGROUP'));
    }
  });

  test('GT bytes of gnark-crypto, cloudflare/bn256, mcl and noble', () => {
    const layouts = {
      'gnark-crypto': 'reversed',
      'github.com/cloudflare/bn256': 'reversed',
      'mcl-wasm': 'mcl',
      '@noble/curves': 'tower',
    };
    const go = readJson('oracle/go-cloudflare-bn256.json');
    const entries = [...readJson('oracle/library-gt.json'), go].filter(
      (entry) => entry.curve === name && entry.library in layouts,
    );
    // None of these libraries has the two large curves.
    expect(entries.length > 0).toBe(!['bn446', 'bn638'].includes(name));
    for (const { library, cases } of entries) {
      for (const entry of cases) {
        const e = pairingOfMultiples(curve, entry);
        expect(e.toHex(layouts[library])).toBe(entry.gt);
        expect(GT.fromHex(entry.gt, layouts[library])).toEqual(e);
      }
    }
  });
});

test("bn256 reads and writes the bytes of Go's x/crypto/bn256", () => {
  for (const entry of readJson('oracle/go-x-crypto-bn256.json').cases) {
    const g1 = bn256.G1.fromBytes(fromHex(entry.g1));
    const g2 = bn256.G2.fromBytes(fromHex(entry.g2));
    expect(bn256.G1.BASE.multiply(BigInt(entry.a)).toHex('uncompressed')).toBe(entry.g1);
    expect(bn256.G2.BASE.multiply(BigInt(entry.b)).toHex('uncompressed')).toBe(entry.g2);
    expect(bn256.pairing(g1, g2).toHex('reversed')).toBe(entry.gt);
  }
});

vectorTest("BLS12-381 gives the cube of the CFRG draft's pairing", () => {
  const { G1, G2, pairing } = bls12381;
  const Fp12 = referenceFp12(bls12381);
  const e = readJson('zcash-format/irtf-pairing.json').BLS12_381.e.map(integer);
  expect(pairing(G1.BASE, G2.BASE).toBytes()).toEqual(Fp12.toBytes(Fp12.pow(e, 3n)));
});
