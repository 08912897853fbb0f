// In each library, the shortest program that verifies one of Ethereum's signatures from bytes.

import { fileURLToPath } from 'node:url';
import { hashTag } from './library.js';

export interface FirstProgram {
  readonly library: string;
  /** Where its imports resolve. */
  readonly folder: string;
  /** What it imports: the bindings in braces, by module. */
  readonly imports: Readonly<Record<string, string>>;
  /** Statements that set `valid` from `signature`, `message` and `publicKey`. */
  readonly body: string;
}

const root = fileURLToPath(new URL('../..', import.meta.url));
const READ = 'const read = (value, bytes) => (value.deserialize(bytes), value);';

export const FIRST_PROGRAMS: readonly FirstProgram[] = [
  {
    library: 'pairkit',
    folder: root,
    imports: { 'pairkit/bls': 'minPk' },
    body: 'const valid = minPk.pop.verify(signature, message, publicKey);',
  },
  {
    library: 'bls-eth-wasm',
    folder: `${root}bench`,
    imports: { 'bls-eth-wasm': 'default as bls' },
    body: `await bls.init(bls.BLS12_381); ${READ}
      const valid = read(new bls.PublicKey(), publicKey).verify(read(new bls.Signature(), signature), message);`,
  },
  {
    library: 'mcl-wasm',
    folder: root,
    imports: { 'mcl-wasm': 'default as mcl' },
    body: `await mcl.init(mcl.BLS12_381); ${READ}
      mcl.setETHserialization(true); mcl.setMapToMode(mcl.IRTF); mcl.verifyOrderG1(true); mcl.verifyOrderG2(true);
      const generator = new mcl.G1();
      generator.deserializeHexStr('97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb');
      const left = mcl.millerLoop(read(new mcl.G1(), publicKey), mcl.hashAndMapToG2(message));
      const right = mcl.millerLoop(mcl.neg(generator), read(new mcl.G2(), signature));
      const valid = mcl.finalExp(mcl.mul(left, right)).isOne();`,
  },
  {
    library: 'noble',
    folder: root,
    imports: { '@noble/curves/bls12-381.js': 'bls12_381' },
    body: `const bls = bls12_381.longSignatures;
      const valid = bls.verify(signature, bls.hash(message, '${hashTag('G2')}'), publicKey);`,
  },
];
