// What the pool's tests share.

import { createHash } from 'node:crypto';
import { runTask } from 'pairkit/tasks';
import { createPool } from 'pairkit/workers';
import { ascii, range, toBigEndian } from '../helpers/data.js';

/** A pool that is closed when the test with this context ends. */
export function poolFor({ onTestFinished }, options) {
  const pool = createPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

/** Rows for `describe.each(POOLS)('%s', (name, options) => ...)`. Three workers cut lists unevenly. */
export const POOLS = [
  ['threads', { workers: 3 }],
  ['a function', { workers: 3, run: async (task) => runTask(task) }],
];

export function signedItems(bls, count) {
  return range(count).map((i) => {
    const [secretKey, message] = [toBigEndian(BigInt(1 + (i % 5)), 32), ascii(`message ${i % 7}`)];
    return {
      signature: bls.sign(message, secretKey),
      message,
      publicKey: bls.getPublicKey(secretKey),
    };
  });
}

export const forged = (items, index) =>
  items.with(index, { ...items[index], message: ascii('forged') });

/** That many field elements that look random, in a row. */
export function seededElements(label, count) {
  const bytes = createHash('shake256', { outputLength: 32 * count })
    .update(label)
    .digest();
  return Uint8Array.from(bytes, (byte, i) => (i % 32 ? byte : byte % 0x30));
}
