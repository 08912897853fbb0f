/* global fetch, self */
import { createProver } from 'pairkit/bn254/prover';
import loadCalculator from './witness_calculator.cjs';

const fetchBytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const loading = Promise.all([
  fetchBytes('factors_js/factors.wasm').then(loadCalculator),
  fetchBytes('factors.zkey').then(createProver),
]);

self.onmessage = async ({ data: inputs }) => {
  try {
    const [calculator, prover] = await loading;
    const witness = await calculator.calculateWTNSBin(inputs);
    const onProgress = (fraction) => self.postMessage({ fraction });
    self.postMessage(prover.prove(witness, { onProgress }));
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
