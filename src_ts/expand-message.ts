// expand_message_xmd of RFC 9380, section 5.3.1.

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { asBytes, checkMessage, checkObject, wrongType } from './checks.js';
import { PairkitError } from './errors.js';
import type { HashFunction } from './types.js';

/** Fills `output` with uniform bytes, at most 255 digests' worth. */
export type Expander = (message: Uint8Array, output: Uint8Array) => void;

const MAX_TAG_BYTES = 255;

function asciiToBytes(text: string, name: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 0x7f) {
      throw new PairkitError('INVALID_ARGUMENT', `${name}: text must be ASCII; pass bytes instead`);
    }
    bytes[i] = code;
  }
  return bytes;
}

/** A domain separation tag as bytes. Section 3.1 forbids an empty one. */
export function checkTag(tag: unknown, name = 'DST'): Uint8Array {
  const bytes = typeof tag === 'string' ? asciiToBytes(tag, name) : asBytes(tag);
  if (!bytes) throw wrongType(name, 'Uint8Array or string', tag);
  if (bytes.length === 0) throw new PairkitError('INVALID_ARGUMENT', `${name}: must not be empty`);
  return checkMessage(bytes, name);
}

function checkHash(value: unknown): HashFunction {
  const hash = value as HashFunction;
  if (typeof hash === 'function' && typeof hash.create === 'function') {
    if (hash.outputLen > 0 && hash.blockLen > 0) return hash;
  }
  throw wrongType('hash', 'a hash function of @noble/hashes', value);
}

function digest(hash: HashFunction, ...parts: Uint8Array[]): Uint8Array {
  const state = hash.create();
  for (const part of parts) state.update(part);
  return state.digest();
}

/** Checks the `HashOptions` and keeps a copy, so that one expander serves many messages. */
export function createExpander(options: unknown): Expander {
  const { DST, hash: chosenHash = sha256 } = checkObject(options, 'options { DST }');
  const hash = checkHash(chosenHash);
  let tag = checkTag(DST);
  if (tag.length > MAX_TAG_BYTES) {
    tag = digest(hash, asciiToBytes('H2C-OVERSIZE-DST-', 'DST'), tag); // Section 5.3.3.
  }
  const tagWithLength = concatBytes(tag, Uint8Array.of(tag.length));
  const zeroBlock = new Uint8Array(hash.blockLen);
  const size = hash.outputLen;
  // The input of b_i: b_0 xor b_(i-1), then i, then the tag.
  const link = concatBytes(new Uint8Array(size + 1), tagWithLength);

  return (message, output) => {
    const lengthAndZero = Uint8Array.of(output.length >> 8, output.length, 0);
    const first = digest(hash, zeroBlock, message, lengthAndZero, tagWithLength);
    link.set(first);
    for (let at = 0; at < output.length; at += size) {
      link[size] = at / size + 1;
      const block = hash(link);
      output.set(at + size <= output.length ? block : block.subarray(0, output.length - at), at);
      for (let i = 0; i < size; i++) link[i] = first[i] ^ block[i];
    }
    link.fill(0, 0, size);
  };
}
