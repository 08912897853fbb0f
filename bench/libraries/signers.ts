// Ethereum's signature scheme in each library, from bytes and with every subgroup check.

import { randomBytes } from 'node:crypto';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import eth from 'bls-eth-wasm';
import mcl from 'mcl-wasm';
import { minPk } from 'pairkit/bls';
import * as curve from 'pairkit/bls12-381';
import { hashTag } from './library.js';
import { loadMcl, millerLoopVec } from './mcl.js';

export interface Signed {
  readonly signature: Uint8Array;
  readonly message: Uint8Array;
  readonly publicKey: Uint8Array;
}

/** `Key` is the library's decoded public key. A missing method skips the job. */
export interface Signer<Key = unknown> {
  readonly name: string;
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(item: Signed): boolean;
  verifyBatch?(items: Signed[]): boolean;
  decodeKeys?(keys: Uint8Array[]): Key[];
  fastAggregateVerify?(signature: Uint8Array, message: Uint8Array, keys: Key[]): boolean;
  /** `fastAggregateVerify` takes keys as bytes too. */
  readonly takesBytes?: true;
}

function read<T extends { deserialize(bytes: Uint8Array): void }>(value: T, bytes: Uint8Array): T {
  value.deserialize(bytes);
  return value;
}

const pairkitSigner: Signer<curve.G1> = {
  name: 'pairkit',
  sign: minPk.pop.sign,
  verify: ({ signature, message, publicKey }) => minPk.pop.verify(signature, message, publicKey),
  verifyBatch: minPk.pop.verifyBatch,
  decodeKeys: (keys) => curve.G1.fromBytesMany(keys),
  fastAggregateVerify: minPk.pop.fastAggregateVerify,
  takesBytes: true,
};

/** Its batch weights have 64 bits. */
async function loadEthSigner(): Promise<Signer> {
  await eth.init(eth.BLS12_381);
  eth.verifyPublicKeyOrder(true);
  eth.verifySignatureOrder(true);
  const readKey = (bytes: Uint8Array) => read(new eth.PublicKey(), bytes);
  const readSignature = (bytes: Uint8Array) => read(new eth.Signature(), bytes);
  return {
    name: 'bls-eth-wasm',
    sign: (message, secretKey) => read(new eth.SecretKey(), secretKey).sign(message).serialize(),
    verify: (item) => readKey(item.publicKey).verify(readSignature(item.signature), item.message),
    verifyBatch: (items) =>
      eth.multiVerify(
        items.map(({ publicKey }) => readKey(publicKey)),
        items.map(({ signature }) => readSignature(signature)),
        items.map(({ message }) => message),
      ),
    decodeKeys: (keys) => keys.map(readKey),
    fastAggregateVerify: (signature, message, keys) =>
      readSignature(signature).fastAggregateVerify(keys, message),
  };
}

/** It has no signatures of its own: these use its fastest calls, and weights of only 64 bits. */
async function loadMclSigner(): Promise<Signer<mcl.G1>> {
  await loadMcl(curve);
  mcl.setETHserialization(true);
  const readKey = (bytes: Uint8Array) => read(new mcl.G1(), bytes);
  const readSignature = (bytes: Uint8Array) => read(new mcl.G2(), bytes);
  const minusGenerator = readKey(curve.G1.BASE.negate().toBytes());
  function holds(signature: mcl.G2, messages: Uint8Array[], keys: mcl.G1[]): boolean {
    const hashes = messages.map((message) => mcl.hashAndMapToG2(message));
    return mcl.finalExp(millerLoopVec([minusGenerator, ...keys], [signature, ...hashes])).isOne();
  }
  function randomWeight(): mcl.Fr {
    const weight = new mcl.Fr();
    weight.setLittleEndian(randomBytes(8));
    return weight;
  }
  return {
    name: 'mcl-wasm',
    sign: (message, secretKey) =>
      mcl.mul(mcl.hashAndMapToG2(message), read(new mcl.Fr(), secretKey)).serialize(),
    verify: ({ signature, message, publicKey }) =>
      holds(readSignature(signature), [message], [readKey(publicKey)]),
    verifyBatch(items) {
      const weights = items.map(randomWeight);
      const signatures = items.map(({ signature }) => readSignature(signature));
      return holds(
        mcl.mulVec(signatures, weights),
        items.map(({ message }) => message),
        items.map(({ publicKey }, i) => mcl.mul(readKey(publicKey), weights[i])),
      );
    },
    decodeKeys: (keys) => keys.map(readKey),
    fastAggregateVerify: (signature, message, keys) =>
      holds(readSignature(signature), [message], [keys.reduce((sum, key) => mcl.add(sum, key))]),
  };
}

/** Its long jobs would take seconds a call, so it enters only the short ones. */
function nobleSigner(): Signer {
  const { hash, sign, verify, Signature } = noble.longSignatures;
  const DST = hashTag('G2');
  return {
    name: 'noble',
    sign: (message, secretKey) => Signature.toBytes(sign(hash(message, DST), secretKey)),
    verify: ({ signature, message, publicKey }) => verify(signature, hash(message, DST), publicKey),
  };
}

/** pairkit comes first. */
export async function loadSigners(): Promise<Signer[]> {
  return [pairkitSigner, await loadEthSigner(), await loadMclSigner(), nobleSigner()];
}
