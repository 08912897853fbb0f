// The rows of docs/conventions.md. That of @chainsafe/bls is in test/ecosystem/packages.

import mcl from 'mcl-wasm';
import { minPk, minSig } from 'pairkit/bls';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import * as bn256 from 'pairkit/bn256';
import { expect, test } from 'vitest';
import { ascii, concat, errorWith, fromHex, multiples, range, toHex } from '../helpers/data.js';
import { readJson } from '../helpers/vectors.js';

const message = ascii('abc');
const salt = ascii('BLS-SIG-KEYGEN-SALT-');

test("arkworks' bn254 bytes can be another point in the default format, reversed or not", () => {
  const { G1 } = bn254;
  const hex = 'a93f16faa7a849e89ca35389d8dee46243772b760402bc66f7e0fe0edf39c117';
  const five = G1.BASE.multiply(5n);
  expect([G1.fromHex(hex, 'arkworks'), five.toHex('arkworks')]).toEqual([five, hex]);
  expect(G1.fromHex(hex)).not.toEqual(five);
  for (const point of multiples(G1.BASE, 3)) {
    const both = [point, point.negate()];
    const larger = both.find((P) => P.toAffine().y > bn254.params.p / 2n);
    expect(G1.fromBytes(larger.toBytes('arkworks').reverse())).toEqual(larger.negate());
  }
});

test("Chia's key comes from the salt as it is", () => {
  // blspy 2.0.3: AugSchemeMPL.key_gen(bytes(32))
  const theirs = '4a353be3dac091a0a7e640620372f5e1e2e4401717c1e79cac6ffba8f6905604';
  expect(toHex(minPk.aug.keyGen(new Uint8Array(32), undefined, { salt }))).toBe(theirs);
  expect(toHex(minPk.aug.keyGen(new Uint8Array(32)))).not.toBe(theirs);
});

test("Filecoin's secret keys are little-endian, and come from the same salt", () => {
  // The crate bls-signatures 0.15: PrivateKey::new([7; 32]), and its public key.
  const stored = fromHex('8073aab92915b64912120ff5ca8b7b17af0fcb4a3311c76c8a4445514113d04d');
  const publicKey =
    'a010d140e7c43146b5bb59695e6c444abbb62e964a535d0034351a90d1192bff0130de95f9bbc58af254c4dab4e65d3a';
  expect(toHex(minPk.basic.getPublicKey(stored.toReversed()))).toBe(publicKey);
  expect(minPk.basic.keyGen(new Uint8Array(32).fill(7), undefined, { salt })).toEqual(
    stored.toReversed(),
  );
});

test('shares that count from 0 combine once 1 is added to their ids', () => {
  const { sign, threshold } = minSig.basic;
  // Share i is the polynomial's value at i + 1.
  const signAt = (x) => sign(message, bls12381.Fr.toBytes(12345n + 678n * BigInt(x)));
  const combine = (indexes, shift) =>
    threshold.combine(
      indexes.map((i) => ({ id: i + shift, signature: signAt(i + 1) })),
      { threshold: 2 },
    );
  expect([combine([0, 2], 1), combine([1, 2], 1)]).toEqual([signAt(0), signAt(0)]);
  expect(combine([1, 2], 0)).not.toEqual(signAt(0));
  expect(() => combine([0, 2], 0)).toThrow(errorWith('INVALID_ARGUMENT'));
});

test("undoing bn254's power gives the pairing with the power 1", () => {
  const { Fr, G1, G2, pairing, params } = bn254;
  const textbook = readJson('oracle/bn254.json').gt.map(fromHex).reverse();
  const ours = pairing(G1.BASE, G2.BASE);
  expect(ours.powUnsafe(Fr.inv(params.pairingPower)).toBytes('reversed')).toEqual(
    concat(...textbook),
  );
  expect(ours.toBytes('reversed')).not.toEqual(concat(...textbook));
});

test('cloudflare/bn256 puts a byte before a G2 point', () => {
  const { G2 } = bn256;
  for (const { b, g2 } of readJson('oracle/go-cloudflare-bn256.json').cases) {
    const bytes = fromHex(g2);
    expect(g2 === '00' ? G2.ZERO : G2.fromBytes(bytes.subarray(1))).toEqual(
      G2.BASE.multiply(BigInt(b)),
    );
    expect(() => G2.fromBytes(bytes)).toThrow(errorWith('INVALID_ENCODING'));
  }
});

test("mcl's Ethereum mode swaps the halves of GT's coefficients", async () => {
  const { G1, G2, pairing } = bls12381;
  await mcl.init(mcl.BLS12_381);
  mcl.setETHserialization(true);
  const theirs = mcl.pairing(
    mcl.deserializeHexStrToG1(G1.BASE.toHex()),
    mcl.deserializeHexStrToG2(G2.BASE.toHex()),
  );
  const ours = pairing(G1.BASE, G2.BASE).toBytes();
  const swapped = range(12).map((i) => ours.subarray(48 * (i ^ 1)).subarray(0, 48));
  expect(concat(...swapped)).toEqual(theirs.serialize());
});

test('the empty aggregate of Ethereum and Chia is false', () => {
  const infinity = bls12381.G2.ZERO.toBytes();
  expect(minPk.pop.fastAggregateVerify(infinity, message, [])).toBe(false);
  expect(minPk.aug.aggregateVerify(infinity, [], [])).toBe(false);
});
