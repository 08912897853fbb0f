import { bbsSha256 as bbs } from 'pairkit/bbs';
import { expect, test } from 'vitest';
import { bls12381 } from '../helpers/curves.js';
import {
  ascii,
  concat,
  errorWith,
  fromBigEndian,
  fromHex,
  range,
  toBigEndian,
} from '../helpers/data.js';
import { issue, present, secretKeyOf } from './credentials.js';

const { G1, G2, params } = bls12381;
const secretKey = secretKeyOf(bbs);
const credential = issue(bbs, 4);
const presentation = present(bbs, credential, [1, 3]);
const { signature, publicKey, messages } = credential;
const { proof } = presentation;

const replaced = (bytes, at, part) =>
  concat(bytes.subarray(0, at), part, bytes.subarray(at + part.length));
const otherLengths = (bytes) => [
  new Uint8Array(),
  bytes.subarray(0, -1),
  concat(bytes, Buffer.of(0)),
];
/** Infinity, no encoding, and a point outside the subgroup. */
const BAD_POINTS = [G1.ZERO.toBytes(), new Uint8Array(48), fromHex(`80${'00'.repeat(46)}04`)];

/** The bytes with 0, r, and the same residue plus r as the scalar at `at`. */
function withBadScalars(bytes, at) {
  const value = fromBigEndian(bytes.subarray(at, at + 32));
  return [0n, params.r, value + params.r].map((bad) => replaced(bytes, at, toBigEndian(bad, 32)));
}

test('a malformed signature is false, and an error for the prover', () => {
  const points = BAD_POINTS.map((point) => replaced(signature, 0, point));
  for (const bad of [...otherLengths(signature), ...points, ...withBadScalars(signature, 48)]) {
    expect(bbs.verify({ ...credential, signature: bad })).toBe(false);
    expect(() => present(bbs, { ...credential, signature: bad }, [])).toThrow(
      errorWith(expect.stringMatching(/INVALID_ENCODING|NOT_IN_SUBGROUP/)),
    );
  }
});

test('a malformed proof is false, in each of its parts', () => {
  const points = [0, 48, 96].flatMap((at) => BAD_POINTS.map((point) => replaced(proof, at, point)));
  const scalars = range(6).flatMap((i) => withBadScalars(proof, 144 + 32 * i));
  const resized = [
    proof.subarray(0, 240),
    proof.subarray(0, -32),
    concat(proof, proof.subarray(-32)),
  ];
  const flipped = range(proof.length / 16).map((i) =>
    proof.with(16 * i + 15, proof[16 * i + 15] ^ 1),
  );
  for (const bad of [...otherLengths(proof), ...points, ...scalars, ...resized, ...flipped]) {
    expect(bbs.proofVerify({ ...presentation, proof: bad })).toBe(false);
  }
});

test('a malformed public key is false', () => {
  const outside = fromHex(`80${'00'.repeat(94)}02`);
  expect(() => G2.fromBytes(outside)).toThrow(errorWith('NOT_IN_SUBGROUP'));
  const uncompressed = G2.fromBytes(publicKey).toBytes('uncompressed');
  for (const bad of [...otherLengths(publicKey), G2.ZERO.toBytes(), outside, uncompressed]) {
    expect(bbs.verify({ ...credential, publicKey: bad })).toBe(false);
    expect(bbs.proofVerify({ ...presentation, publicKey: bad })).toBe(false);
  }
  expect(() => present(bbs, { ...credential, publicKey: uncompressed }, [])).toThrow(
    /publicKey: expected 96/,
  );
});

test.each([
  [[1, 1], 1],
  [[3, 1], 1],
  [[1, 4], 1],
  [[-1, 3], 0],
  [[1.5, 3], 0],
  [[1, NaN], 1],
  [[1, 2 ** 32 + 3], 1],
])('the indexes %j are refused by both sides', (disclosedIndexes, index) => {
  expect(() => present(bbs, credential, disclosedIndexes)).toThrow(
    errorWith('INVALID_ARGUMENT', { index }),
  );
  const disclosedMessages = disclosedIndexes.map((i) => messages[i] ?? messages[3]);
  expect(bbs.proofVerify({ ...presentation, disclosedIndexes, disclosedMessages })).toBe(false);
});

test('each disclosed message needs one index', () => {
  for (const disclosedMessages of [[messages[1]], [messages[1], messages[3], messages[0]]]) {
    expect(bbs.proofVerify({ ...presentation, disclosedMessages })).toBe(false);
  }
});

test('more than 2^14 messages are refused before any is read', () => {
  const many = Array(2 ** 14 + 1);
  for (const call of [bbs.sign, bbs.verify, bbs.proofGen]) {
    const input = { ...credential, secretKey, disclosedIndexes: [], messages: many };
    expect(() => call(input)).toThrow(errorWith('TOO_LARGE'));
  }
  for (const change of [{ disclosedMessages: many }, { disclosedIndexes: many }]) {
    expect(() => bbs.proofVerify({ ...presentation, ...change })).toThrow(errorWith('TOO_LARGE'));
  }
});

test.each([2 ** 14 - 1, 1e6])('a proof of 2 and %i messages is false by its length', (hidden) => {
  const claim = Buffer.concat([proof, Buffer.alloc(32 * (hidden - 2), 1)]);
  claim.subarray = () => expect.unreachable('the proof was read');
  expect(bbs.proofVerify({ ...presentation, proof: claim })).toBe(false);
});

test('a wrong type or a transferred buffer is a TypeError in every field', () => {
  const gone = new Uint8Array(32);
  structuredClone(gone, { transfer: [gone.buffer] });
  for (const [call, input] of [
    [bbs.sign, { secretKey, header: credential.header, messages }],
    [bbs.verify, credential],
    [bbs.proofGen, { ...credential, presentationHeader: ascii('a'), disclosedIndexes: [0] }],
    [bbs.proofVerify, presentation],
  ]) {
    expect(() => call()).toThrow(TypeError);
    for (const field of Object.keys(input)) {
      const missing = /header$/i.test(field) ? [] : [undefined];
      for (const bad of ['cafe', ['0'], gone, [gone], null, ...missing]) {
        expect(() => call({ ...input, [field]: bad }), field).toThrow(TypeError);
      }
    }
  }
});

test('keys are refused, never reduced or padded', () => {
  for (const bad of [...[0n, params.r].map((k) => toBigEndian(k, 32)), secretKey.subarray(1)]) {
    expect(() => bbs.getPublicKey(bad)).toThrow(errorWith('INVALID_ARGUMENT'));
    expect(() => bbs.sign({ secretKey: bad, messages })).toThrow(errorWith('INVALID_ARGUMENT'));
  }
  expect(() => bbs.keyGen(new Uint8Array(31))).toThrow(errorWith('INVALID_ARGUMENT'));
  expect(() => bbs.keyGen(secretKey, new Uint8Array(65536))).toThrow(errorWith('TOO_LARGE'));
  expect(() => bbs.keyGen(secretKey, undefined, ascii('a tag'))).toThrow(TypeError);
  expect(bbs.keyGen(secretKey, new Uint8Array(65535))).toHaveLength(32);
  expect(bbs.keyGen()).not.toEqual(bbs.keyGen());
});
