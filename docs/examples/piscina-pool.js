import * as curve from 'pairkit/bls12-381';
import { createPool } from 'pairkit/workers';
import { Piscina } from 'piscina';

const piscina = new Piscina({ filename: new URL('piscina-worker.js', import.meta.url).href });
export const pool = createPool({
  workers: piscina.maxThreads,
  run: (task, { signal }) => piscina.run(task, { signal }),
});

const { G1, G2, pairing } = curve;
const product = await pool.pairingProduct(curve, Array(600).fill({ g1: G1.BASE, g2: G2.BASE }));
console.log(product.equals(pairing(G1.BASE, G2.BASE).pow(600n))); // true
