import { createCipheriv, createHash } from 'node:crypto';
import { byteLength, fromBigEndian } from '../../helpers/data.js';

/** A stream of choices that its seed fixes: AES in counter mode. */
export function createRandom(seed) {
  const key = createHash('sha256').update(String(seed)).digest();
  const cipher = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  let stock = Buffer.alloc(0);
  function take(length) {
    if (stock.length < length) stock = cipher.update(Buffer.alloc(length + 65536));
    const taken = stock.subarray(0, length);
    stock = stock.subarray(length);
    return taken;
  }
  const below = (bound) => take(6).readUIntBE(0, 6) % bound;

  return {
    below,
    bytes: (length) => new Uint8Array(take(length)),
    bigint: (bound) => fromBigEndian(take(byteLength(bound) + 8)) % bound,
    pick: (list) => list[below(list.length)],
    /** Picks an item in proportion to its `weight`, an integer. */
    pickWeighted(list) {
      let rest = below(list.reduce((sum, { weight }) => sum + weight, 0));
      return list.find(({ weight }) => (rest -= weight) < 0);
    },
  };
}
