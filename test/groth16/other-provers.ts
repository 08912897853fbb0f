// Keys and proofs of x^2 = 9 and x^3 = 27, as gnark 0.14.0, ark-groth16 0.5 and zokrates-js 1.1.9
// wrote and accepted them. The circuit `range` adds a range check, and so a commitment; `keccak` and
// `sha256` are that circuit with another hash; `two` has two commitments, which also hash signals.

import { readFileSync } from 'node:fs';
import { bls12381, bn254 } from '../helpers/curves.js';
import { fromHex } from '../helpers/data.js';

export const SIGNALS = ['9', '27'];

const files = JSON.parse(readFileSync(new URL('other-provers.json', import.meta.url), 'utf8'));
const content = (file) => (typeof file === 'string' ? fromHex(file) : structuredClone(file));

/** By a name such as 'gnark bn254 range compressed'. */
export function sample(name) {
  const [format, curve, circuit] = name.split(' ');
  const [key, proof] = [files[name].key, files[name].proof].map(content);
  return { format, curve: curve === 'bn254' ? bn254 : bls12381, circuit, key, proof };
}

export const SAMPLE_NAMES = Object.keys(files).filter((name) => files[name].key);
