// node groth16.js verification_key.json public.json proof.json
import { readFileSync } from 'node:fs';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import { groth16 } from 'pairkit/groth16';

const readJson = (path) => JSON.parse(new TextDecoder().decode(readFileSync(path)));
const [key, publicSignals, proof] = process.argv.slice(2).map(readJson);

const verifier = groth16(key.curve === 'bls12381' ? bls12381 : bn254, key);
console.log(verifier.verify(publicSignals, proof)); // true
console.log(
  verifier.verifyBatch([
    { publicSignals, proof },
    { publicSignals, proof },
  ]),
); // true
