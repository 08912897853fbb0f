// Runs one race as soon as it is loaded, and reports after each turn.

import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { minSig } from 'pairkit/bls';
import { backend } from 'pairkit/bls12-381';
import { JOBS } from './racer.js';
import type { JobName, Racer, RaceReport, Standings } from './racer.js';
import { loadRacers } from './racers.js';

const ROUNDS = 10;
/** Long enough for a browser's coarse clock, and for the engine to optimize hot code. */
const TURN_MS = 30;

const send = (report: RaceReport): void => postMessage(report);

function meanTime(call: () => unknown): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    call();
    const elapsed = performance.now() - start;
    if (elapsed >= TURN_MS) return elapsed / calls;
  }
}

function checkAgreement(racers: readonly Racer[]): void {
  const results = racers.map((racer) => racer.toHex(racer.pairing()) + bytesToHex(racer.sign()));
  if (new Set(results).size > 1 || !racers.every((racer) => racer.verify())) {
    throw new Error('the libraries give different results');
  }
}

async function race(): Promise<void> {
  const [message, secretKey] = [utf8ToBytes('On your marks'), minSig.pop.keyGen()];
  const publicKey = minSig.pop.getPublicKey(secretKey);
  const signature = minSig.pop.sign(message, secretKey);
  const racers = await loadRacers({ message, secretKey, publicKey, signature });
  checkAgreement(racers);

  // The libraries take turns, so that a change in the device's speed meets them all alike.
  const jobs = Object.keys(JOBS) as JobName[];
  const standings: Standings = { pairing: {}, sign: {}, verify: {} };
  const steps = ROUNDS * jobs.length;
  for (let step = 0; step < steps; step++) {
    const job = jobs[step % jobs.length];
    for (const racer of racers) {
      const best = standings[job][racer.name] ?? Infinity;
      standings[job][racer.name] = Math.min(best, meanTime(racer[job]));
    }
    send({ progress: (step + 1) / steps, standings, backend: backend() });
  }
}

race().catch((error: Error) => send({ failure: error.message }));
