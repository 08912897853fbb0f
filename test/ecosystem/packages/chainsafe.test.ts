import theirs from '@chainsafe/bls/herumi';
import { minPk } from 'pairkit/bls';
import { expect, test } from 'vitest';

test('@chainsafe/bls has the same keys and signatures, and takes them in another order', () => {
  const ours = minPk.pop;
  const message = new Uint8Array(32).fill(1);
  const secretKey = ours.keyGen(new Uint8Array(32));
  const [publicKey, signature] = [ours.getPublicKey(secretKey), ours.sign(message, secretKey)];
  expect(theirs.sign(secretKey, message)).toEqual(signature);
  expect(theirs.verify(publicKey, message, signature)).toBe(true);
  expect(theirs.verifyAggregate([publicKey], message, signature)).toBe(true);
  expect(ours.fastAggregateVerify(signature, message, [publicKey])).toBe(true);

  expect(ours.verify(publicKey, message, signature)).toBe(false);
  expect(ours.sign(secretKey, message)).not.toEqual(signature);
});
