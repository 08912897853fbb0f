import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { bbsSha256 } from 'pairkit/bbs';
import type { Contender, Job, ListJob } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { BBS_LOADERS } from '../libraries/credentials.js';
import type { BbsInput, BbsLibrary } from '../libraries/credentials.js';

type Method = keyof BbsLibrary;
/** pairing-crypto compiles its module on import, and pairkit in its first call. */
type Start = 'first' | 'import and';
type Answer = Uint8Array | boolean;

const METHODS: readonly Method[] = ['sign', 'verify', 'proofGen', 'proofVerify'];
const MAX_MESSAGES = 2 ** 14;

/** Each input has another issuer, and every second message disclosed. */
async function sampleInput(library: BbsLibrary, size: number, i: number): Promise<BbsInput> {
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
const normalize = (answer: Answer): boolean => answer !== false;

/** In a fresh Node with this one's flags: the time from the start or the end of the import. */
function firstCall(name: string, method: Method, input: BbsInput, start: Start): [Answer, number] {
  const program = `import { readFileSync } from 'node:fs';
    import { deserialize, serialize } from 'node:v8';
    const input = deserialize(readFileSync(0));
    const starts = { 'import and': performance.now() };
    const library = await (${BBS_LOADERS[name]})();
    starts.first = performance.now();
    const answer = await library.${method}(input);
    process.stdout.write(serialize([answer, performance.now() - starts['${start}']]));`;
  const flags = process.execArgv.filter((flag) => flag.includes('wasm'));
  const cwd = join(import.meta.dirname, name === 'pairkit' ? '../..' : '..');
  const args = [...flags, '--input-type=module', '--eval', program];
  return deserialize(execFileSync(process.execPath, args, { cwd, input: serialize(input) }));
}

function job(method: Method, size: number, start?: Start): Job {
  const count = start || size > 100 ? 1 : 2;
  async function enter(name: string): Promise<Contender> {
    const library = await BBS_LOADERS[name]();
    const inputs = await Promise.all(
      Array.from({ length: count }, (_, i) => sampleInput(library, size, i)),
    );
    if (!start) return { library: name, run: (i) => library[method](inputs[i]), normalize };
    return {
      library: name,
      run: (i) => firstCall(name, method, inputs[i], start),
      normalize: ([answer]: [Answer, number]) => normalize(answer),
      figure: ([, time]: [Answer, number]) => time,
    };
  }
  return {
    name: `BBS ${start ? `${start} ` : ''}${method} of ${size}`,
    curves: ['bls12-381'],
    inputs: count,
    slow: size > 100,
    setUp: () => Promise.all(Object.keys(BBS_LOADERS).map(enter)),
  };
}

export const jobs: (Job | ListJob)[] = [
  ...[10, 100, 1000].flatMap((size) => METHODS.map((method) => job(method, size))),
  // A fresh process chooses its own backend, whatever `--backend` says.
  ...[10, 100].flatMap((size) => METHODS.map((method) => job(method, size, 'first'))),
  ...[10, 100].map((size) => job('proofVerify', size, 'import and')),
  ...METHODS.map(
    (method) => (size: number) => (size <= MAX_MESSAGES ? job(method, size) : undefined),
  ),
];
