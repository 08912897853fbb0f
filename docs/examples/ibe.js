import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Fr, G1, G2, pairing } from 'pairkit/bls12-381';
import { BEACON, PUBLIC_KEY, roundMessage } from './quicknet.js';

const DST = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_';
const hash = (tag, ...parts) => sha256(concatBytes(utf8ToBytes(tag), ...parts));

function mask(bytes, pad) {
  if (bytes.length > pad.length) throw new RangeError('at most 32 bytes: encrypt a key, not data');
  return bytes.map((byte, i) => byte ^ pad[i]);
}

/** tlock hashes GT with its coefficients in the order of Go's libraries. */
export const padOf = (element) => hash('IBE-H2', element.toBytes('reversed'));

/** The first of a row of hashes that is below r. */
function scalarOf(sigma, message) {
  const seed = hash('IBE-H3', sigma, message);
  for (let i = 1; ; i++) {
    const scalar = sha256(concatBytes(Uint8Array.of(i, i >> 8), seed));
    scalar[0] >>= 1;
    if (BigInt(`0x${bytesToHex(scalar)}`) < Fr.ORDER) return scalar;
  }
}

/** Encrypts a key of 16 to 32 bytes for whoever holds the master's signature on `identity`. */
export function encrypt(masterKey, identity, message) {
  const sigma = randomBytes(message.length);
  const scalar = scalarOf(sigma, message);
  const shared = pairing(G1.hashToCurve(identity, { DST }).multiply(scalar), masterKey);
  return {
    U: G2.BASE.multiply(scalar).toBytes(),
    V: mask(sigma, padOf(shared)),
    W: mask(message, hash('IBE-H4', sigma)),
  };
}

/** Throws if the signature is for another identity, or the ciphertext was changed. */
export function decrypt(signature, { U, V, W }) {
  const point = G2.fromBytes(U, 'compressed');
  const sigma = mask(V, padOf(pairing(signature, point)));
  const message = mask(W, hash('IBE-H4', sigma));
  if (V.length !== W.length || !G2.BASE.multiply(scalarOf(sigma, message)).equals(point)) {
    throw new Error('wrong signature or changed ciphertext');
  }
  return message;
}

// With a drand round as the identity, nobody can decrypt before that round's beacon is out.
const locked = encrypt(PUBLIC_KEY, roundMessage(BEACON.round), utf8ToBytes('a 16-byte secret'));
const opened = decrypt(G1.fromHex(BEACON.signature), locked);
console.log(new TextDecoder().decode(opened)); // a 16-byte secret
