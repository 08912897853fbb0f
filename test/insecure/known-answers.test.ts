import { describe, expect, test } from 'vitest';
import { ascii, byteLength, concat, toBigEndian } from '../helpers/data.js';
import { readJson } from '../helpers/vectors.js';
import { fieldSize, schemesOf, SETTINGS } from './settings.js';

const integer = (hex) => BigInt(`0x${hex}`);

/** Reads a file's elements and values into `group`, which is the setting or its Jacobian. */
function readers(setting, group) {
  const field = (text) => {
    const ternary = () => [...text].reduce((sum, digit) => 3n * sum + BigInt(digit), 0n);
    return toBigEndian(
      setting.embeddingDegree === 6 ? ternary() : integer(text),
      fieldSize(setting),
    );
  };
  const layOut = ({ x, y, a, b, kind }) => {
    if (!kind) return [0x04, x, y];
    return kind === 'degenerate' ? [0x04, a[0], '0', b[0], '0'] : [0x0c, a[0], a[1], ...b];
  };
  return {
    element(json) {
      const [tag, ...coordinates] = layOut(json);
      return group.G.fromBytes(concat(Uint8Array.of(tag), ...coordinates.map(field)));
    },
    bytes: (list) => concat(...list.map(field)),
  };
}

describe.each(SETTINGS)('$name', (setting) => {
  const read = () => readJson(`charlow/${setting.name}.json`);

  test('parameters', () => {
    const { r, cofactor, k } = read();
    expect(setting).toMatchObject({
      order: integer(r),
      cofactor: integer(cofactor),
      embeddingDegree: k,
    });
  });

  test('multiples and pairings', () => {
    const { cases, tate_power: tatePower } = read();
    expect(cases.length).toBeGreaterThan(1);
    for (const known of cases) {
      const group = known.in_subgroup ? setting : setting.jacobian;
      const { element, bytes } = readers(setting, group);
      const [p, q] = [element(known.P), element(known.Q)];
      const [ap, bq] = [p.multiply(integer(known.a)), q.multiply(integer(known.b))];
      expect(ap.equals(element(known.aP)) && bq.equals(element(known.bQ))).toBe(true);
      const e = group.pairing(p, q);
      expect(e.toBytes()).toEqual(bytes(known.e_PQ));
      expect(group.pairing(ap, bq).toBytes()).toEqual(bytes(known.e_aP_bQ));
      expect(group.GT.fromBytes(bytes(known.tate_PQ)).pow(integer(tatePower)).equals(e)).toBe(true);
      if (setting.jacobian) {
        expect(group.pairingShort(p, q).toBytes()).toEqual(bytes(known.e_short_PQ));
      }
      if (known.shift_c) {
        const c = BigInt(known.shift_c);
        const shifted = group.pairing(p, q.add(p.multiply(c)));
        expect(shifted.multiply(group.pairing(p, p).pow(-c)).equals(e)).toBe(true);
      }
    }
  });

  test('hashes and signatures', () => {
    const schemes = new Map(schemesOf(setting));
    const { bls } = read();
    expect(bls.map(({ variant }) => variant)).toEqual([...schemes.keys()]);
    for (const known of bls) {
      // Only the Jacobian has degenerate divisors at 367 bits, and there keys carry the cofactor.
      const outside = known.variant !== 'BLS' && !setting.hashToDegenerate;
      const group = outside ? setting.jacobian : setting;
      const { element, bytes } = readers(setting, group);
      const message = ascii(known.message);
      const generator =
        known.variant === 'BLS' ? group.G.BASE : group.hashToDegenerate(ascii('generator'));
      const hash = known.variant === 'BLS-2' ? group.hashToDegenerate : group.hashToGroup;
      expect(generator.equals(element(known.generator))).toBe(true);
      expect(hash(message, { DST: known.dst }).equals(element(known.hash))).toBe(true);

      const scheme = schemes.get(known.variant);
      const scalar = integer(known.private_key) / (outside ? setting.cofactor : 1n);
      const key = toBigEndian(scalar, byteLength(setting.order));
      const [publicKey, signature] = [element(known.public_key), element(known.signature)];
      expect(scheme.getPublicKey(key)).toEqual(publicKey.toBytes());
      expect(scheme.sign(message, key)).toEqual(signature.toBytes());
      expect(group.pairing(generator, signature).toBytes()).toEqual(bytes(known.e));
      expect(scheme.verify(signature.toBytes(), message, publicKey.toBytes())).toBe(true);
      expect(scheme.verify(signature.toBytes(), ascii('abd'), publicKey.toBytes())).toBe(false);
    }
  });
});
