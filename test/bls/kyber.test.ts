// A recorded exchange with drand's kyber, in which each side dealt once. See kyber/record.ts.

import { minPk, minSig } from 'pairkit/bls';
import { describe, expect, test } from 'vitest';
import { ascii } from '../helpers/data.js';
import exchange from './kyber/exchange.json';

const message = ascii(exchange.message);
const bytesOf = (base64) => Uint8Array.from(Buffer.from(base64, 'base64'));

describe.each([
  ['G1', 'kyber', minSig.basic],
  ['G2', 'kyber', minPk.basic],
  ['G1', 'pairkit', minSig.basic],
  ['G2', 'pairkit', minPk.basic],
])('signatures in %s, dealt by %s', (group, dealer, bls) => {
  const dealing = exchange[group][dealer];
  const commitments = dealing.commitments.map(bytesOf);
  const partsFrom = (firstId) =>
    dealing.partials.map(bytesOf).map((bytes) => ({
      id: 256 * bytes[0] + bytes[1] + firstId,
      signature: bytes.subarray(2),
    }));

  test("kyber's share i is our share i + 1", () => {
    expect(dealing.shares).toHaveLength(4);
    dealing.shares.map(bytesOf).forEach((secretKey, i) => {
      expect(bls.threshold.publicKeyOf(commitments, i + 1)).toEqual(bls.getPublicKey(secretKey));
      expect(partsFrom(1)[i]).toEqual({ id: i + 1, signature: bls.sign(message, secretKey) });
    });
  });

  test('both recover the same signature', () => {
    const signature = bls.threshold.recover(message, partsFrom(1).slice(1), commitments);
    expect(signature).toEqual(bytesOf(dealing.recovered));
  });

  test("kyber's indexes as ids are an error that says so", () => {
    expect(() => bls.threshold.recover(message, partsFrom(0), commitments)).toThrow('count from 1');
  });
});
