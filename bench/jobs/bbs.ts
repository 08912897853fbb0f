import { bbsSha256 } from 'pairkit/bbs';
import type { Contender, Job, ListJob } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { BBS_LOADERS } from '../libraries/credentials.js';
import type { BbsInput, BbsLibrary } from '../libraries/credentials.js';

export type Method = keyof BbsLibrary;
export type Answer = Uint8Array | boolean;

export const METHODS: readonly Method[] = ['sign', 'verify', 'proofGen', 'proofVerify'];
const MAX_MESSAGES = 2 ** 14;

/** Each input has another issuer, and every second message disclosed. */
export async function sampleInput(library: BbsLibrary, size: number, i: number): Promise<BbsInput> {
  const secretKey = bbsSha256.keyGen(sampleBytes(`issuer ${i}`, 32));
  const messages = Array.from({ length: size }, (_, k) => sampleBytes(`field ${i} ${k}`, 32));
  const disclosedIndexes = [...messages.keys()].filter((k) => k % 2 === 0);
  const input = {
    secretKey,
    publicKey: bbsSha256.getPublicKey(secretKey),
    header: sampleBytes('header', 16),
    presentationHeader: sampleBytes('nonce', 32),
    messages,
    disclosedIndexes,
    disclosedMessages: disclosedIndexes.map((k) => messages[k]),
    signature: new Uint8Array() as Uint8Array,
    proof: new Uint8Array() as Uint8Array,
  };
  input.signature = await library.sign(input);
  input.proof = await library.proofGen(input);
  if (!(await library.verify(input)) || !(await library.proofVerify(input))) {
    throw new Error('a library refuses its own signature or proof');
  }
  return input;
}

/** The libraries follow different drafts, so each has checked its own bytes in `sampleInput`. */
export const normalize = (answer: Answer): boolean => answer !== false;

function job(method: Method, size: number): Job {
  const count = size > 100 ? 1 : 2;
  async function enter(name: string): Promise<Contender> {
    const library = await BBS_LOADERS[name]();
    const inputs = await Promise.all(
      Array.from({ length: count }, (_, i) => sampleInput(library, size, i)),
    );
    return { library: name, run: (i) => library[method](inputs[i]), normalize };
  }
  return {
    name: `BBS ${method} of ${size}`,
    curves: ['bls12-381'],
    inputs: count,
    slow: size > 100,
    setUp: () => Promise.all(Object.keys(BBS_LOADERS).map(enter)),
  };
}

export const jobs: (Job | ListJob)[] = [
  ...[10, 100, 1000].flatMap((size) => METHODS.map((method) => job(method, size))),
  ...METHODS.map(
    (method) => (size: number) => (size <= MAX_MESSAGES ? job(method, size) : undefined),
  ),
];
