import { readFileSync, writeFileSync } from 'node:fs';
import { createProver } from 'pairkit/bn254/prover';
import loadCalculator from './witness_calculator.cjs';

const calculator = await loadCalculator(readFileSync('factors_js/factors.wasm'));
const witness = await calculator.calculateWTNSBin({ a: 3, b: 11 });

const prover = createProver(readFileSync('factors.zkey'));
const { proof, publicSignals } = prover.prove(witness);
console.log(publicSignals); // [ '33' ]

writeFileSync('verification_key.json', JSON.stringify(prover.verificationKey));
writeFileSync('public.json', JSON.stringify(publicSignals));
writeFileSync('proof.json', JSON.stringify(proof));
