// Checks one pairing equation on real data: a randomness beacon that the drand network signed.

import { sha256 } from '@noble/hashes/sha2.js';
import { backend, G1, G2, pairingCheck, ready } from 'pairkit/bls12-381';

// Round 123 of drand's "quicknet" chain, as quoted in noislabs/drand-verify, and the chain's key.
const ROUND = 123n;
const SIGNATURE =
  'b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92';
const PUBLIC_KEY =
  '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a';
const DST = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_';

function isSigned(round: bigint): boolean {
  const roundBytes = new Uint8Array(8);
  new DataView(roundBytes.buffer).setBigUint64(0, round);
  return pairingCheck([
    { g1: G1.fromHex(SIGNATURE).negate(), g2: G2.BASE },
    { g1: G1.hashToCurve(sha256(roundBytes), { DST }), g2: G2.fromHex(PUBLIC_KEY) },
  ]);
}

function milliseconds(call: () => unknown): number {
  const start = performance.now();
  call();
  return performance.now() - start;
}

await ready();
const [genuine, forged] = [isSigned(ROUND), isSigned(ROUND + 1n)];
const best = Math.min(...Array.from({ length: 200 }, () => milliseconds(() => isSigned(ROUND))));

console.log('Is e(signature, G2) = e(hash(round), key) for a beacon of drand, on BLS12-381?');
console.log(`  round ${ROUND}, which it signed:  ${genuine}`);
console.log(`  round ${ROUND + 1n}, which it did not: ${forged}`);
console.log(`One check from bytes takes ${best.toFixed(2)} ms on the ${backend()} module.`);
if (!genuine || forged) process.exitCode = 1;
