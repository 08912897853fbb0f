// parent_SK_to_lamport_PK of EIP-2333. Nearly all its work is SHA-256 of 32 or 33 bytes. Keeping
// those blocks padded, and HMAC's two keyed states, saves a third of the time of calling `hkdf`.

import { extract } from '@noble/hashes/hkdf.js';
import { _SHA256, sha256 } from '@noble/hashes/sha2.js';
import { withSecrets } from '../raw/secrets.js';

const BLOCK_BYTES = 64;
const CHUNK_BYTES = 32;
const CHUNKS = 255;

/** SHA-256 after no input, or after one block of an HMAC key, for messages that fit the next. */
class LastBlockHash extends _SHA256 {
  readonly #start: Int32Array;
  readonly #keyBytes: number;

  constructor(paddedKey?: Uint8Array) {
    super();
    if (paddedKey) this.update(paddedKey);
    this.#start = this.S.slice();
    this.#keyBytes = paddedKey ? BLOCK_BYTES : 0;
  }

  /** Hashes the first `length` bytes of a block that is zero after them, into `output` at `at`. */
  hash(block: DataView, length: number, output: DataView, at: number): void {
    const { S } = this;
    for (let i = 0; i < S.length; i++) S[i] = this.#start[i];
    block.setUint8(length, 0x80);
    block.setUint32(BLOCK_BYTES - 4, 8 * (this.#keyBytes + length));
    this.process(block, 0);
    for (let i = 0; i < S.length; i++) output.setInt32(at + 4 * i, S[i]);
  }

  override destroy(): void {
    this.#start.fill(0);
    this.roundClean();
    super.destroy();
  }
}

/** The hashes of the 255 chunks of HKDF-Expand (RFC 5869) with this key and no info. */
function hashedChunks(key: Uint8Array): Uint8Array {
  return withSecrets((secret) => {
    const keyed = (pad: number) =>
      new LastBlockHash(secret(new Uint8Array(BLOCK_BYTES).map((_, i) => pad ^ (key[i] ?? 0))));
    const hashes = [keyed(0x36), keyed(0x5c), new LastBlockHash()];
    const [inner, outer, plain] = hashes;
    const newBlock = () => new DataView(secret(new Uint8Array(BLOCK_BYTES)).buffer);
    // `link` holds the last chunk and the counter, and `chunk` the inner hash and then the chunk.
    const [link, chunk] = [newBlock(), newBlock()];
    const output = new DataView(new ArrayBuffer(CHUNKS * CHUNK_BYTES));
    for (let i = 0; i < CHUNKS; i++) {
      const counterAt = i === 0 ? 0 : CHUNK_BYTES;
      link.setUint8(counterAt, i + 1);
      inner.hash(link, counterAt + 1, chunk, 0);
      outer.hash(chunk, CHUNK_BYTES, chunk, 0);
      for (let at = 0; at < CHUNK_BYTES; at += 4) link.setInt32(at, chunk.getInt32(at));
      plain.hash(chunk, CHUNK_BYTES, output, i * CHUNK_BYTES);
    }
    for (const hash of hashes) hash.destroy();
    return new Uint8Array(output.buffer);
  });
}

/** The hash of the hashes of all chunks of two Lamport keys. It is as secret as the child key. */
export function lamportPublicKey(parent: Uint8Array, index: number): Uint8Array {
  const salt = Uint8Array.of(index >>> 24, index >>> 16, index >>> 8, index);
  return withSecrets((secret) => {
    const publicKey = sha256.create();
    for (const material of [parent, secret(parent.map((byte) => ~byte))]) {
      publicKey.update(secret(hashedChunks(secret(extract(sha256, material, salt)))));
    }
    return publicKey.digest();
  });
}
