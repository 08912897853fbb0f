// What the demo makes of pasted text.

import { minPk } from 'pairkit/bls';
import * as bls12381 from 'pairkit/bls12-381';
import { expect, test } from 'vitest';
import { BEACON } from '../../demo/beacon.js';
import { judge } from '../../demo/page/judge.js';
import { listKnownSchemes } from '../../demo/page/known-schemes.js';
import { ascii, toHex } from '../helpers/data.js';
import { readJson, vectorTest } from '../helpers/vectors.js';

const schemes = listKnownSchemes([bls12381]);
const schemeOf = (name) => schemes.find(({ title }) => title.includes(name));
const beacon = { ...BEACON, message: '123', messageKind: 'round' };
const judgeBeacon = (change) => judge(schemeOf('quicknet'), { ...beacon, ...change }, schemes);
const { signature } = BEACON;

test.each([
  ['upper case with 0X', `0X${signature.toUpperCase()}`],
  ['wrapped lines', `${signature.replace(/.{20}/g, '$&\r\n  ')}\n`],
  ['a byte order mark and no-break spaces', `\ufeff\u00a0${signature}\u00a0`],
  ['a JSON value', `"0x${signature}",`],
])('hex may come as %s', (_, text) => {
  expect(judgeBeacon({ signature: text, message: ' 123\n' }).valid).toBe(true);
});

test.each([
  [{ signature: ' ' }, 'The signature is missing'],
  [{ signature: signature.slice(1) }, 'odd number of hex digits'],
  [{ signature: signature.slice(2) }, 'has 47 bytes, but the choice under “Scheme” needs 48'],
  [{ signature: `${signature}…` }, 'has “…”, which is not a hex digit'],
  [{ signature: `${signature}\u200b` }, 'an invisible character'],
  [{ signature: '00'.repeat(48) }, 'flag bits'],
  [{ signature: '80'.padEnd(95, '0') + '1' }, 'not a point on the curve'],
  [{ signature: '80'.padEnd(95, '0') + '4' }, 'outside the group'],
  [{ publicKey: 'c0'.padEnd(192, '0') }, 'The public key is the point at infinity'],
  [{ message: '1,234' }, 'digits only'],
  [{ message: `${2n ** 64n + 123n}` }, 'below 2^64'],
  [{ message: 'xyz', messageKind: 'hex' }, 'The message has “x”'],
  [{ message: 'Pay Bob' }, 'choose “text (UTF-8)” under “Read the message as”'],
  [{ message: '124' }, 'did not sign this message'],
  [{ messageKind: 'text' }, 'if you choose “a drand round” under “Read the message as”.'],
])('failure %#: the reason is plain', (change, reason) => {
  expect(judgeBeacon(change)).toMatchObject({
    valid: false,
    reason: expect.stringContaining(reason),
  });
});

test.each([
  ['Ethereum', minPk.pop],
  ['Filecoin', minPk.basic],
  ['Chia', minPk.aug],
])("%s's signature is recognised, with its message as text or as hex", (name, bls) => {
  const [secretKey, message] = [bls.keyGen(new Uint8Array(32)), ascii(' cafe ')];
  const pasted = {
    publicKey: toHex(bls.getPublicKey(secretKey)),
    signature: toHex(bls.sign(message, secretKey)),
    message: ' cafe ',
    messageKind: 'text',
  };
  const asHex = { ...pasted, message: toHex(message), messageKind: 'hex' };
  const cases = [pasted, asHex, { ...pasted, message: 'cafe' }];
  expect(cases.map((each) => judge(schemeOf(name), each, []).valid)).toEqual([true, true, false]);
  const { title } = schemeOf(name);
  expect(judgeBeacon(pasted)).toEqual({
    valid: false,
    reason: `It verifies if you choose “${title}” under “Scheme”.`,
  });
  expect(judgeBeacon({ ...asHex, messageKind: 'round' }).reason).toBe(
    `It verifies if you choose “${title}” under “Scheme”, and “hex” under “Read the message as”.`,
  );
  expect(judgeBeacon({ ...pasted, message: 'tea' }).reason).toMatch(
    new RegExp(`of another scheme. Under “Scheme”, choose .*${name}`),
  );
});

vectorTest("a beacon of drand's evmnet verifies by its round", () => {
  const { info, beacons } = readJson('drand/evmnet.json');
  const [{ round, signature }] = beacons;
  const pasted = { ...beacon, publicKey: info.public_key, signature, message: `${round}` };
  expect(judge(schemeOf('evmnet'), pasted, []).valid).toBe(true);
});
