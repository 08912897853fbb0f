// The jobs that a pool is measured on, each as a synchronous call and as a call of a pool.

import type { Backend } from 'pairkit';
import { minPk } from 'pairkit/bls';
import * as bls12381 from 'pairkit/bls12-381';
import { FrList, G1List } from 'pairkit/bls12-381/lists';
import * as bn254 from 'pairkit/bn254';
import { FrList as Bn254FrList } from 'pairkit/bn254/lists';
import { createProver } from 'pairkit/bn254/prover';
import * as kzg from 'pairkit/kzg';
import type { Pool } from 'pairkit/workers';
import { chainCircuit } from '../../test/helpers/circuits.js';
import { fitKey } from '../../test/helpers/groth16-setup.js';
import { writeWitness } from '../../test/helpers/snarkjs-files.js';
import { sampleBytes, sampleManyPoints, samplePoints } from '../inputs.js';

export interface Workload {
  alone(): unknown;
  inPool(pool: Pool): Promise<unknown>;
  /** The part of a result that is the same each time. By default, all of it. */
  normalize?(result: never): unknown;
  /** Calls before the tables that pay in the long run are made. By default, 1. */
  readonly warmUps?: number;
  /** The files for snarkjs. */
  readonly files?: readonly [zkey: Uint8Array, wtns: Uint8Array];
}

const elements = (label: string, count: number): Uint8Array =>
  sampleBytes(label, 32 * count).map((byte, i) => (i % 32 ? byte : byte % 0x73));

function proof(values: 'random' | 'bits'): Workload {
  const circuit = chainCircuit(bn254.params.r, 2 ** 15 - 3, values);
  const files = [
    fitKey(bn254, Bn254FrList, circuit),
    writeWitness(bn254, circuit.witness),
  ] as const;
  const prover = createProver(files[0]);
  return {
    alone: () => prover.prove(files[1]),
    inPool: (pool) => pool.prove(prover, files[1]),
    normalize: ({ publicSignals }: { publicSignals: string[] }) => publicSignals,
    files,
  };
}

function cells(count: number): Workload {
  const blobs = Array.from({ length: count }, (_, i) => elements(`blob ${i}`, 4096));
  return {
    alone: () => blobs.map((blob) => kzg.computeCellsAndKzgProofs(blob)),
    inPool: (pool) => pool.computeCellsAndKzgProofs(kzg, blobs),
    normalize: (results: kzg.CellsAndProofs[]) => results.map(({ proofs }) => proofs.join()),
    warmUps: 3,
  };
}

export const WORKLOADS: Readonly<Record<string, () => Workload>> = {
  'Batch of 1,024 signatures'() {
    const items = Array.from({ length: 1024 }, (_, i) => {
      const message = sampleBytes(`message ${i}`, 32);
      const key = minPk.pop.keyGen(message);
      const publicKey = minPk.pop.getPublicKey(key);
      return { signature: minPk.pop.sign(message, key), message, publicKey };
    });
    return {
      alone: () => minPk.pop.verifyBatch(items),
      inPool: (pool) => pool.verifyBatch(minPk.pop, items),
    };
  },
  'MSM of 2^16'() {
    const points = G1List.from(sampleManyPoints(bls12381, 'G1', 2 ** 16) as bls12381.G1[]);
    const scalars = FrList.fromBytes(elements('scalars', 2 ** 16));
    return { alone: () => points.msm(scalars), inPool: (pool) => pool.msm(points, scalars) };
  },
  'Product of 1,000 pairings'() {
    const g2s = samplePoints(bls12381, 'G2', 1000) as bls12381.G2[];
    const pairs = (samplePoints(bls12381, 'G1', 1000) as bls12381.G1[]).map((g1, i) => ({
      g1,
      g2: g2s[i],
    }));
    return {
      alone: () => bls12381.pairingProduct(pairs),
      inPool: (pool) => pool.pairingProduct(bls12381, pairs),
    };
  },
  'Cells and proofs of 6 blobs': () => cells(6),
  'Proof of 2^15 rows': () => proof('random'),
  'Proof of 2^15 rows, bits': () => proof('bits'),
};

export async function useBackend(backend?: Backend): Promise<Backend> {
  await Promise.all([bls12381.ready({ backend }), bn254.ready({ backend })]);
  return bls12381.backend();
}
