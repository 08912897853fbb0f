// blst's assembly, as a Node addon. It verifies on every core: `taskset -c 0` holds it to one.

import type * as Blst from '@chainsafe/blst';
import type { Signer } from './signers.js';

/** Not written in the import, where a bundler would follow it. */
const ADDON = '@chainsafe/blst';
const CHECKED = true;

/** Its batch weights have 64 bits. Gives nothing in a browser. */
export async function loadBlstSigner(): Promise<Signer<Blst.PublicKey> | undefined> {
  if (typeof process === 'undefined') return undefined;
  const blst: typeof Blst = await import(ADDON);
  const readKey = (bytes: Uint8Array) => blst.PublicKey.fromBytes(bytes, CHECKED);
  const readSignature = (bytes: Uint8Array) => blst.Signature.fromBytes(bytes, CHECKED);
  return {
    name: 'native blst',
    getPublicKey: (secretKey) => blst.SecretKey.fromBytes(secretKey).toPublicKey().toBytes(),
    sign: (message, secretKey) => blst.SecretKey.fromBytes(secretKey).sign(message).toBytes(),
    verify: ({ signature, message, publicKey }) =>
      blst.verify(message, readKey(publicKey), readSignature(signature)),
    verifyBatch: (items) =>
      blst.verifyMultipleAggregateSignatures(
        items.map(({ signature, message, publicKey }) => ({
          msg: message,
          pk: readKey(publicKey),
          sig: readSignature(signature),
        })),
      ),
    verifyBatchOnOneMessage(items) {
      // This call checks the signatures' subgroup itself.
      const { pk, sig } = blst.aggregateWithRandomness(
        items.map(({ signature, publicKey }) => ({ pk: readKey(publicKey), sig: signature })),
      );
      return blst.verify(items[0].message, pk, sig);
    },
    aggregateSignatures: (list) => blst.aggregateSerializedSignatures(list, CHECKED).toBytes(),
    aggregatePublicKeys: (keys) => blst.aggregateSerializedPublicKeys(keys, CHECKED).toBytes(),
    aggregateVerify: (signature, messages, keys) =>
      blst.aggregateVerify(messages, keys.map(readKey), readSignature(signature)),
    decodeKeys: (keys) => keys.map(readKey),
    fastAggregateVerify: (signature, message, keys) =>
      blst.fastAggregateVerify(message, keys, readSignature(signature)),
  };
}
