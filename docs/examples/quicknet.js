import { sha256 } from '@noble/hashes/sha2.js';
import { G2 } from 'pairkit/bls12-381';

/** The key of drand's quicknet, from its chain information. As a point, it is decoded only once. */
export const PUBLIC_KEY = G2.fromHex(
  '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451' +
    '0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a',
);

/** One of its beacons, as published in noislabs/drand-verify. */
export const BEACON = {
  round: 123,
  signature:
    'b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92',
};

/** What the network signs in a round. */
export function roundMessage(round) {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(round));
  return sha256(bytes);
}
