import { minPk } from 'pairkit/bls';
import type { Job } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { loadSigners } from '../libraries/signers.js';
import type { Signed, Signer } from '../libraries/signers.js';

const BATCH_LENGTH = 128;
const COMMITTEE_SIZE = 512;
const bls = minPk.pop;

const secretKeyAt = (i: number): Uint8Array => bls.keyGen(sampleBytes(`signer ${i}`, 32));
const messageAt = (i: number): Uint8Array => sampleBytes(`message ${i}`, 32);

function sampleSigned(count: number, messageOf = messageAt): Signed[] {
  return Array.from({ length: count }, (_, i) => {
    const [message, secretKey] = [messageOf(i), secretKeyAt(i)];
    const signature = bls.sign(message, secretKey);
    return { signature, message, publicKey: bls.getPublicKey(secretKey) };
  });
}

/** The items, and a copy with one wrong message, so that the libraries must agree on both answers. */
const withForgery = (items: Signed[]): Signed[][] => [
  items,
  items.with(0, { ...items[0], message: messageAt(-1) }),
];

/** `makeInputs` runs once, and `enter` for each library. Every job has two inputs. */
function job<Inputs>(
  name: string,
  makeInputs: () => Inputs,
  enter: (signer: Signer, inputs: Inputs) => ((i: number) => unknown) | undefined,
): Job {
  return {
    name: `BLS ${name}`,
    curves: ['bls12-381'],
    inputs: 2,
    async setUp() {
      const inputs = makeInputs();
      return (await loadSigners()).flatMap((signer) => {
        const run = enter(signer, inputs);
        return run ? [{ library: signer.name, run }] : [];
      });
    },
  };
}

function committeeJob(keysAs: 'bytes' | 'points'): Job {
  return job(
    `aggregate, ${COMMITTEE_SIZE} keys as ${keysAs}`,
    () => {
      const votes = sampleSigned(COMMITTEE_SIZE, () => messageAt(0));
      return {
        signature: bls.aggregateSignatures(votes.map(({ signature }) => signature)),
        messages: [messageAt(0), messageAt(-1)],
        keys: votes.map(({ publicKey }) => publicKey),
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

export const jobs: Job[] = [
  job(
    'verify',
    () => withForgery(sampleSigned(1)),
    ({ verify }, inputs) => {
      return (i) => verify(inputs[i][0]);
    },
  ),
  job(
    'sign',
    () => [0, 1].map((i) => ({ message: messageAt(i), secretKey: secretKeyAt(i) })),
    ({ sign }, inputs) => {
      return (i) => sign(inputs[i].message, inputs[i].secretKey);
    },
  ),
  job(
    `batch of ${BATCH_LENGTH}`,
    () => withForgery(sampleSigned(BATCH_LENGTH)),
    ({ verifyBatch }, batches) => verifyBatch && ((i) => verifyBatch(batches[i])),
  ),
  committeeJob('bytes'),
  committeeJob('points'),
];
