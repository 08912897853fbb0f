import { minPk } from 'pairkit/bls';
import type { KeyShare } from 'pairkit/bls';
import { Fr } from 'pairkit/bls12-381';
import { bytesToIntegers, integersToBytes } from '../../src_ts/integers.js';
import type { Job, ListJob } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { loadSigners } from '../libraries/signers.js';
import type { Part, Signed, Signer } from '../libraries/signers.js';

const bls = minPk.pop;

type KeyUse = (secretKey: Uint8Array, message: Uint8Array) => Uint8Array;

const secretKeyAt = (i: number): Uint8Array => bls.keyGen(sampleBytes(`signer ${i}`, 32));
const messageAt = (i: number): Uint8Array => sampleBytes(`message ${i}`, 32);

function signedAt(i: number, message = messageAt(i)): Signed {
  const secretKey = secretKeyAt(i);
  const signature = bls.sign(message, secretKey);
  return { signature, message, publicKey: bls.getPublicKey(secretKey) };
}

/** Kept, since signing a long list takes as long as the jobs on it. */
const signed: Signed[] = [];

function sampleSigned(count: number): Signed[] {
  while (signed.length < count) signed.push(signedAt(signed.length));
  return signed.slice(0, count);
}

const column = (items: Signed[], field: keyof Signed): Uint8Array[] =>
  items.map((item) => item[field]);

/** The items, and a copy with one wrong message, so that the libraries must agree on both answers. */
const withForgery = (items: Signed[]): Signed[][] => [
  items,
  items.with(0, { ...items[0], message: messageAt(-1) }),
];

const signWithShares = (shares: KeyShare[]): Part[] =>
  shares.map(({ id, secretKey }) => ({ id, signature: bls.sign(messageAt(0), secretKey) }));

/** `makeInputs` runs once, and `enter` for each library. Every job has two inputs. */
function job<Inputs, Result>(
  name: string,
  listLength: number,
  makeInputs: () => Inputs,
  enter: (signer: Signer, inputs: Inputs) => ((i: number) => Result) | undefined,
  normalize?: (result: Result) => unknown,
): Job {
  return {
    name: `BLS ${name}`,
    curves: ['bls12-381'],
    inputs: 2,
    async setUp() {
      const inputs = makeInputs();
      return (await loadSigners(listLength)).flatMap((signer) => {
        const run = enter(signer, inputs);
        return run ? [{ library: signer.name, run, normalize }] : [];
      });
    },
  };
}

function committeeJob(size: number, keysAs: 'bytes' | 'points'): Job {
  return job(
    `aggregate, ${size} keys as ${keysAs}`,
    size,
    () => {
      // The sum of the signatures is the signature by the sum of the keys.
      const secretKeys = Array.from({ length: size }, (_, i) => secretKeyAt(i));
      const total = secretKeys.flatMap((key) => bytesToIntegers(key, 32)).reduce(Fr.add);
      return {
        signature: bls.sign(messageAt(0), integersToBytes([total], 32)),
        messages: [messageAt(0), messageAt(-1)],
        keys: column(sampleSigned(size), 'publicKey'),
      };
    },
    ({ fastAggregateVerify, decodeKeys, takesBytes }, { signature, messages, keys }) => {
      if (!fastAggregateVerify || !decodeKeys) return undefined;
      if (keysAs === 'bytes') {
        return (i) =>
          fastAggregateVerify(signature, messages[i], takesBytes ? keys : decodeKeys(keys));
      }
      const points = decodeKeys(keys);
      return (i) => fastAggregateVerify(signature, messages[i], points);
    },
  );
}

const batchJob = (size: number): Job =>
  job(
    `batch of ${size}`,
    size,
    () => withForgery(sampleSigned(size)),
    ({ verifyBatch }, batches) => verifyBatch && ((i) => verifyBatch(batches[i])),
  );

const oneMessageBatchJob = (size: number): Job =>
  job(
    `batch of ${size} on one message`,
    size,
    () => {
      const items = Array.from({ length: size }, (_, i) => signedAt(i, messageAt(0)));
      return [items, items.with(0, { ...items[0], signature: signedAt(-1).signature })];
    },
    ({ verifyBatch, verifyBatchOnOneMessage: verify = verifyBatch }, batches) =>
      verify && ((i) => verify(batches[i])),
  );

const distinctMessagesJob: ListJob = (size) =>
  job(
    `aggregate, ${size} messages`,
    size,
    () => {
      const items = sampleSigned(size);
      return {
        signature: bls.aggregateSignatures(column(items, 'signature')),
        messages: withForgery(items).map((list) => column(list, 'message')),
        keys: column(items, 'publicKey'),
      };
    },
    ({ aggregateVerify }, { signature, messages, keys }) =>
      aggregateVerify && ((i) => aggregateVerify(signature, messages[i], keys)),
  );

function summingJob(
  method: `aggregate${'Signatures' | 'PublicKeys'}`,
  field: keyof Signed,
): ListJob {
  return (size) =>
    job(
      `${method} of ${size}`,
      size,
      () => column(sampleSigned(size), field),
      ({ [method]: aggregate }, list) => aggregate && (() => aggregate(list)),
    );
}

/** A threshold is at least 2, and the work grows as its square. */
const isThreshold = (size: number): boolean => size >= 2 && size <= 1000;

const splitJob = (size: number): Job =>
  job(
    `threshold split into ${size}`,
    size,
    () => [0, 1].map(secretKeyAt),
    ({ split }, secretKeys) => split && ((i) => split(secretKeys[i], size)),
    // Shares are random. What they sign together is not.
    (shares) => bls.threshold.combine(signWithShares(shares), { threshold: size }),
  );

const combineJob = (size: number): Job =>
  job(
    `threshold combine of ${size}`,
    size,
    () => signWithShares(bls.threshold.split(secretKeyAt(0), { threshold: size, shares: size })),
    ({ combine }, parts) => combine && (() => combine(parts)),
  );

/** Set beside what it should cost when all shares are good. */
const recoverJob = (size: number): Job => ({
  name: `BLS threshold recover of ${size}`,
  curves: ['bls12-381'],
  inputs: 1,
  async setUp() {
    const [message, sizes] = [messageAt(0), { threshold: size, shares: size }];
    const { shares, commitments } = bls.threshold.deal(secretKeyAt(0), sizes);
    const parts = signWithShares(shares);
    function combineAndVerify(): Uint8Array | false {
      const signature = bls.threshold.combine(parts, sizes);
      return bls.verify(signature, message, commitments[0]) && signature;
    }
    return [
      { library: 'pairkit', run: () => bls.threshold.recover(message, parts, commitments) },
      { library: 'combine and verify', run: combineAndVerify },
    ];
  },
});

const keyJob = (name: string, enter: (signer: Signer) => KeyUse | undefined): Job =>
  job(
    name,
    1,
    () => [0, 1].map((i) => ({ message: messageAt(i), secretKey: secretKeyAt(i) })),
    (signer, inputs) => {
      const use = enter(signer);
      return use && ((i) => use(inputs[i].secretKey, inputs[i].message));
    },
  );

/** For the methods that no peer has. */
const onlyOurs = (use: KeyUse) => (signer: Signer) => (signer.name === 'pairkit' ? use : undefined);

export const jobs: (Job | ListJob)[] = [
  job(
    'verify',
    1,
    () => withForgery(sampleSigned(1)),
    ({ verify }, inputs) => {
      return (i) => verify(inputs[i][0]);
    },
  ),
  keyJob(
    'sign',
    ({ sign }) =>
      (secretKey, message) =>
        sign(message, secretKey),
  ),
  keyJob('public key', ({ getPublicKey }) => getPublicKey),
  keyJob(
    'keyGen',
    onlyOurs((ikm) => bls.keyGen(ikm)),
  ),
  keyJob('popProve', onlyOurs(bls.popProve)),
  job(
    'popVerify',
    1,
    () => [0, 1].map((i) => [bls.popProve(secretKeyAt(i)), signedAt(0).publicKey] as const),
    ({ name }, claims) => (name === 'pairkit' ? (i) => bls.popVerify(...claims[i]) : undefined),
  ),
  batchJob(128),
  oneMessageBatchJob(128),
  committeeJob(512, 'bytes'),
  committeeJob(512, 'points'),
  batchJob,
  oneMessageBatchJob,
  (size) => committeeJob(size, 'bytes'),
  (size) => committeeJob(size, 'points'),
  distinctMessagesJob,
  summingJob('aggregateSignatures', 'signature'),
  summingJob('aggregatePublicKeys', 'publicKey'),
  (size) => (isThreshold(size) ? splitJob(size) : undefined),
  (size) => (isThreshold(size) ? combineJob(size) : undefined),
  (size) => (isThreshold(size) ? recoverJob(size) : undefined),
];
