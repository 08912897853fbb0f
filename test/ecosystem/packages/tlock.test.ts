import { createRequire } from 'node:module';
import { G1, pairing } from 'pairkit/bls12-381';
import { expect, test } from 'vitest';
import { ascii, fromHex, toHex } from '../../helpers/data.js';
import { importExample } from '../../helpers/examples.js';
import { example } from '../helpers/project.js';

// tlock has its own version of noble.
const requireAsTlock = createRequire(createRequire(import.meta.url).resolve('tlock-js'));
const tlock = requireAsTlock('./crypto/ibe.js');
const { fp12ToBytes } = requireAsTlock('./crypto/utils.js');
const { bls12_381: noble } = requireAsTlock('@noble/curves/bls12-381');

const { encrypt, decrypt, padOf } = await importExample(example('ibe'));
const { BEACON, PUBLIC_KEY, roundMessage } = await importExample(example('quicknet'));
const signature = G1.fromHex(BEACON.signature);
const identity = roundMessage(BEACON.round);

test("GT in the layout 'reversed' is tlock's bytes", () => {
  const theirs = noble.pairing(
    noble.G1.ProjectivePoint.fromHex(BEACON.signature),
    noble.G2.ProjectivePoint.fromHex(PUBLIC_KEY.toHex()),
  );
  const ours = pairing(signature, PUBLIC_KEY);
  expect(ours.toHex('reversed')).toBe(toHex(fp12ToBytes(theirs)));
  expect(padOf(ours)).toEqual(tlock.gtToHash(theirs, 32));
});

test.each([16, 32])("each opens the other's ciphertext of %i bytes", async (length) => {
  const message = ascii('0123456789abcdefghijklmnopqrstuv').subarray(0, length);
  const theirs = await tlock.encryptOnG2RFC9380(PUBLIC_KEY.toBytes(), identity, message);
  expect(decrypt(signature, theirs)).toEqual(message);
  const ours = encrypt(PUBLIC_KEY, identity, message);
  expect(await tlock.decryptOnG2(fromHex(BEACON.signature), ours)).toEqual(message);
});

test('another round, a changed ciphertext and a long message are refused', () => {
  const message = new Uint8Array(16);
  const later = encrypt(PUBLIC_KEY, roundMessage(BEACON.round + 1), message);
  expect(() => decrypt(signature, later)).toThrow('wrong signature');
  const { U, V, W } = encrypt(PUBLIC_KEY, identity, message);
  expect(() => decrypt(signature, { U, V, W: W.with(0, W[0] ^ 1) })).toThrow('changed ciphertext');
  expect(() => encrypt(PUBLIC_KEY, identity, new Uint8Array(33))).toThrow('at most 32 bytes');
});
