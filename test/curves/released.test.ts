// What users stored with the first release still opens, and is still written the same way.

import * as bls from 'pairkit/bls';
import * as insecure from 'pairkit/insecure';
import { describe, expect, test } from 'vitest';
import { CURVES } from '../helpers/curves.js';
import { ascii, fromHex, toHex } from '../helpers/data.js';
import released from './fixtures/released.json';

const k = 0x123456789abcdefn;
const message = ascii('abc');
const ikm = new Uint8Array(80).fill(7);

function expectScheme(scheme, stored) {
  const [secretKey, publicKey, signature] = [
    stored.secretKey,
    stored.publicKey,
    stored.signature,
  ].map(fromHex);
  expect([
    scheme.keyGen(ikm),
    scheme.getPublicKey(secretKey),
    scheme.sign(message, secretKey),
  ]).toEqual([secretKey, publicKey, signature]);
  expect(scheme.verify(signature, message, publicKey)).toBe(true);
  if (scheme.popVerify) expect(scheme.popVerify(fromHex(stored.proof), publicKey)).toBe(true);
  if (scheme.threshold) {
    const parts = stored.shares.map((share) => ({
      id: share.id,
      signature: scheme.sign(message, fromHex(share.secretKey)),
    }));
    expect(toHex(scheme.threshold.combine(parts, { threshold: 2 }))).toBe(stored.signature);
  }
}

function expectValue(group, value, hex, format) {
  expect([group.fromHex(hex, format), value.toHex(format)]).toEqual([value, hex]);
}

describe.each(CURVES)('%s', (name, curve) => {
  const stored = released.curves[name];

  test.each(['compressed', 'uncompressed', 'evm'])('%s points, keys and signatures', (format) => {
    for (const groupName of ['G1', 'G2']) {
      const group = curve[groupName];
      [k, -k, 0n].forEach((scalar, i) =>
        expectValue(group, group.BASE.multiply(scalar), stored[groupName][format][i], format),
      );
    }
    expectScheme(
      bls.createBls(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'D', format }),
      stored.bls[format],
    );
  });

  test('GT in each layout, and a Miller product', () => {
    const value = curve.pairing(curve.G1.BASE.multiply(k), curve.G2.BASE.multiply(k));
    for (const layout of ['tower', 'reversed', 'mcl'])
      expectValue(curve.GT, value, stored.GT[layout], layout);
    expect(curve.MillerProduct.fromHex(stored.miller).finalExponentiate()).toEqual(value);
  });
});

test.each(['minPk', 'minSig'])('the three schemes of %s', (family) => {
  for (const name of ['basic', 'aug', 'pop'])
    expectScheme(bls[family][name], released.suites[family][name]);
});

test.each(Object.entries(released.insecure))('%s', (name, stored) => {
  const setting = insecure[name];
  const P = setting.G.BASE.multiply(k);
  for (const [format, hex] of Object.entries(stored.G)) expectValue(setting.G, P, hex, format);
  expectValue(setting.GT, setting.pairing(P, P), stored.GT);
  for (const [variant, values] of Object.entries(stored.bls))
    expectScheme(setting[variant], values);
});
