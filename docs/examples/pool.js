import { minPk } from 'pairkit/bls';
import { G1, G2, millerLoop, MillerProduct, pairing } from 'pairkit/bls12-381';
import { Piscina } from 'piscina';

const PART_LENGTH = 256;
const pool = new Piscina({ filename: new URL('pool-worker.js', import.meta.url).href });

/** Runs a function of the worker on each part of a list, and reports how many items are done. */
function inParts(name, list, onProgress) {
  const parts = [];
  for (let at = 0; at < list.length; at += PART_LENGTH)
    parts.push(list.slice(at, at + PART_LENGTH));
  let done = 0;
  return Promise.all(
    parts.map(async (part) => {
      const result = await pool.run(part, { name });
      onProgress?.((done += part.length), list.length);
      return result;
    }),
  );
}

/** The product of the pairings of encoded points, with one final exponentiation for all. */
export async function pairingProduct(pairs, onProgress) {
  const parts = await inParts('millerProduct', pairs, onProgress);
  const factors = parts.map((bytes) => MillerProduct.fromBytes(bytes));
  return factors.reduce((a, b) => a.multiply(b), millerLoop([])).finalExponentiate();
}

/** Are all the signatures valid? As in `verifyBatch` itself, an empty list is not. */
export async function verifyBatch(items, onProgress) {
  const answers = await inParts('verifyBatch', items, onProgress);
  return answers.length > 0 && answers.every(Boolean);
}

const showProgress = (done, total) => console.error(`${done} of ${total}`);

const pairs = Array(600).fill({ g1: G1.BASE.toBytes(), g2: G2.BASE.toBytes() });
const product = await pairingProduct(pairs, showProgress);
console.log(product.equals(pairing(G1.BASE, G2.BASE).pow(600n))); // true

const secretKey = minPk.pop.keyGen();
const publicKey = minPk.pop.getPublicKey(secretKey);
const items = Array.from({ length: 600 }, (_, i) => {
  const message = new TextEncoder().encode(`message ${i}`);
  return { signature: minPk.pop.sign(message, secretKey), message, publicKey };
});
console.log(await verifyBatch(items, showProgress)); // true
