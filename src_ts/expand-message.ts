// expand_message of RFC 9380, section 5.3.

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { asBytes, checkChoice, checkMessage, checkObject, isBlank, wrongType } from './checks.js';
import { PairkitError } from './errors.js';
import type { Bytes, HashFunction, HashOptions } from './types.js';

/** Fills `output` with uniform bytes: at most 65,535, and with XMD at most 255 digests' worth. */
export type Expander = (message: Uint8Array, output: Uint8Array) => void;

const MAX_TAG_BYTES = 255;
const MAX_OUTPUT_BYTES = 65535;
/** 2k bits, for the security level k = 128. */
const MIN_DIGEST_BYTES = 32;
const OVERSIZE = 'H2C-OVERSIZE-DST-';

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
    if ([hash.outputLen, hash.blockLen].every((n) => Number.isInteger(n) && n > 0)) return hash;
  }
  throw wrongType('hash', 'a hash function of @noble/hashes', value);
}

/** Anything else would be read as zeros, and all messages would hash alike. */
function checkDigest(value: unknown, length: number): Uint8Array {
  const bytes = asBytes(value);
  if (bytes?.length !== length) throw wrongType('hash', `a digest of ${length} bytes`, value);
  // Digests are wiped after use, so a hash that remembers its results gives zeros the next time.
  if (length >= MIN_DIGEST_BYTES && isBlank(bytes)) {
    throw new TypeError('hash: got zeros. Each digest is wiped, so return a copy of a cached one');
  }
  return bytes;
}

/** `dkLen` is for a function with extendable output. */
function digest(hash: HashFunction, parts: readonly Uint8Array[], dkLen?: number): Uint8Array {
  const state = dkLen ? hash.create({ dkLen }) : hash.create();
  for (const part of parts) {
    const result = state.update(part) as Partial<Promise<unknown>> | undefined;
    if (result?.then) throw wrongType('hash', 'a synchronous update', result);
  }
  return checkDigest(state.digest(), dkLen ?? hash.outputLen);
}

/** DST_prime, with a long tag hashed first (section 5.3.3). */
function tagWithLength(hash: HashFunction, DST: unknown, dkLen?: number): Uint8Array {
  let tag = checkTag(DST);
  if (tag.length > MAX_TAG_BYTES) tag = digest(hash, [checkTag(OVERSIZE), tag], dkLen);
  return concatBytes(tag, Uint8Array.of(tag.length));
}

/** Section 5.3.1. */
function xmd(hash: HashFunction, DST: unknown): Expander {
  const size = hash.outputLen;
  if (size < MIN_DIGEST_BYTES || size > MAX_TAG_BYTES) {
    throw new PairkitError('INVALID_ARGUMENT', `hash: expected 256 to 2040 bits, got ${8 * size}`);
  }
  const tag = tagWithLength(hash, DST);
  const zeroBlock = new Uint8Array(hash.blockLen);

  return (message, output) => {
    const { length } = output;
    if (length > 255 * size) {
      throw new PairkitError('TOO_LARGE', `length: this hash gives at most ${255 * size} bytes`);
    }
    // Each call has arrays of its own, since the hash may use this expander, or reuse its output.
    const first = new Uint8Array(size);
    const start = digest(hash, [zeroBlock, message, Uint8Array.of(length >> 8, length, 0), tag]);
    first.set(start);
    start.fill(0);
    // The input of b_i: b_0 xor b_(i-1), then i, then the tag.
    const link = new Uint8Array(size + 1 + tag.length);
    link.set(first);
    link.set(tag, size + 1);
    for (let at = 0; at < length; at += size) {
      link[size] = at / size + 1;
      const block = checkDigest(hash(link), size);
      output.set(at + size <= length ? block : block.subarray(0, length - at), at);
      for (let i = 0; i < size; i++) link[i] = first[i] ^ block[i];
      block.fill(0);
    }
    first.fill(0);
    link.fill(0);
  };
}

/** Section 5.3.2. */
function xof(hash: HashFunction, DST: unknown): Expander {
  const tag = tagWithLength(hash, DST, MIN_DIGEST_BYTES);
  return (message, output) => {
    const { length } = output;
    if (length === 0) return;
    const bytes = digest(hash, [message, Uint8Array.of(length >> 8, length), tag], length);
    output.set(bytes);
    bytes.fill(0);
  };
}

/** Checks the `HashOptions` and keeps a copy, so that one expander serves many messages. */
export function createExpander(options: unknown): Expander {
  const { DST, hash: chosenHash = sha256, expand } = checkObject(options, 'options { DST }');
  const hash = checkHash(chosenHash);
  // Earlier versions of @noble/hashes tell it only on the state.
  const extendable = hash.canXOF ?? (hash.create() as { enableXOF?: boolean }).enableXOF;
  // SHAKE takes blocks of 136 bytes or more. BLAKE3, with 64, is first of all a plain hash.
  const usual = extendable && hash.blockLen > 64 ? 'xof' : 'xmd';
  if (checkChoice(expand ?? usual, 'expand', ['xmd', 'xof']) === 'xmd') return xmd(hash, DST);
  if (extendable) return xof(hash, DST);
  throw new PairkitError('INVALID_ARGUMENT', "hash: 'xof' needs one such as shake256");
}

/**
 * RFC 9380's expand_message: `length` uniform bytes from a message of up to 1 GiB.
 * @throws `TOO_LARGE` over 65,535 bytes, or with `'xmd'` over 255 digests (8,160 bytes of SHA-256)
 */
export function expandMessage(message: Uint8Array, length: number, options: HashOptions): Bytes {
  const bytes = checkMessage(message);
  if (typeof length !== 'number') throw wrongType('length', 'number', length);
  if (!Number.isInteger(length) || length < 0) {
    throw new PairkitError('INVALID_ARGUMENT', 'length: expected a whole number of bytes');
  }
  if (length > MAX_OUTPUT_BYTES) {
    throw new PairkitError('TOO_LARGE', `length: the limit is ${MAX_OUTPUT_BYTES} bytes`);
  }
  const output = new Uint8Array(length);
  createExpander(options)(bytes, output);
  return output;
}
