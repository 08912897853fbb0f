// A real signature: drand's network signs each round's number to make public randomness.

import type { HashFunction } from 'pairkit';

/** Round 123 of drand's "quicknet" chain, as quoted in noislabs/drand-verify, and the chain's key. */
export const BEACON = {
  round: 123n,
  signature:
    'b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92',
  publicKey:
    '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a',
} as const;

/** What an unchained beacon signs: the hash of its round, as 8 big-endian bytes. */
export function roundMessage(round: bigint, hash: HashFunction): Uint8Array {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, round);
  return hash(bytes);
}
