import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { minSig } from 'pairkit/bls';
import { BEACON, PUBLIC_KEY, roundMessage } from './quicknet.js';

/** The randomness of a beacon, in hex. Throws unless the network signed it. */
export function randomnessOf({ round, signature }) {
  const bytes = hexToBytes(signature);
  if (!minSig.basic.verify(bytes, roundMessage(round), PUBLIC_KEY)) {
    throw new Error(`the beacon of round ${round} is forged`);
  }
  return bytesToHex(sha256(bytes));
}

console.log(randomnessOf(BEACON).slice(0, 16)); // fb8f7bc29bf24db5
