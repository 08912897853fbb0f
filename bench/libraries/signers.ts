// Ethereum's signature scheme in each library, from bytes and with every subgroup check.

import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import eth from 'bls-eth-wasm';
import mcl from 'mcl-wasm';
import { minPk } from 'pairkit/bls';
import type { KeyShare } from 'pairkit/bls';
import * as curve from 'pairkit/bls12-381';
import { loadBlstSigner } from './blst.js';
import { hashTag } from './library.js';
import { deserialize as read, loadMcl, millerLoopVec } from './mcl.js';

export interface Signed {
  readonly signature: Uint8Array;
  readonly message: Uint8Array;
  readonly publicKey: Uint8Array;
}

export interface Part {
  readonly id: number;
  readonly signature: Uint8Array;
}

/** `Key` is the library's decoded public key. A missing method skips the job. */
export interface Signer<Key = unknown> {
  readonly name: string;
  getPublicKey?(secretKey: Uint8Array): Uint8Array;
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(item: Signed): boolean;
  verifyBatch?(items: Signed[]): boolean;
  /** By default, `verifyBatch`. */
  verifyBatchOnOneMessage?(items: Signed[]): boolean;
  aggregateSignatures?(signatures: Uint8Array[]): Uint8Array;
  aggregatePublicKeys?(keys: Uint8Array[]): Uint8Array;
  aggregateVerify?(signature: Uint8Array, messages: Uint8Array[], keys: Uint8Array[]): boolean;
  /** Shares that are all needed. */
  split?(secretKey: Uint8Array, count: number): KeyShare[];
  combine?(parts: Part[]): Uint8Array;
  decodeKeys?(keys: Uint8Array[]): Key[];
  fastAggregateVerify?(signature: Uint8Array, message: Uint8Array, keys: Key[]): boolean;
  /** `fastAggregateVerify` takes keys as bytes too. */
  readonly takesBytes?: true;
}

const pairkitSigner: Signer<curve.G1> = {
  name: 'pairkit',
  getPublicKey: minPk.pop.getPublicKey,
  sign: minPk.pop.sign,
  verify: ({ signature, message, publicKey }) => minPk.pop.verify(signature, message, publicKey),
  verifyBatch: minPk.pop.verifyBatch,
  aggregateSignatures: minPk.pop.aggregateSignatures,
  aggregatePublicKeys: minPk.pop.aggregatePublicKeys,
  aggregateVerify: minPk.pop.aggregateVerify,
  split: (key, count) => minPk.pop.threshold.split(key, { threshold: count, shares: count }),
  combine: (parts) => minPk.pop.threshold.combine(parts, { threshold: parts.length }),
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
  function toId(value: number): unknown {
    const id = new eth.Id();
    id.setInt(value);
    return id;
  }
  function sum(points: { add(other: unknown): void; serialize(): Uint8Array }[]): Uint8Array {
    for (const point of points.slice(1)) points[0].add(point);
    return points[0].serialize();
  }
  return {
    name: 'bls-eth-wasm',
    getPublicKey: (secretKey) => read(new eth.SecretKey(), secretKey).getPublicKey().serialize(),
    sign: (message, secretKey) => read(new eth.SecretKey(), secretKey).sign(message).serialize(),
    verify: (item) => readKey(item.publicKey).verify(readSignature(item.signature), item.message),
    verifyBatch: (items) =>
      eth.multiVerify(
        items.map(({ publicKey }) => readKey(publicKey)),
        items.map(({ signature }) => readSignature(signature)),
        items.map(({ message }) => message),
      ),
    aggregateSignatures: (signatures) => sum(signatures.map(readSignature)),
    aggregatePublicKeys: (keys) => sum(keys.map(readKey)),
    aggregateVerify: (signature, messages, keys) =>
      readSignature(signature).aggregateVerifyNoCheck(keys.map(readKey), concatBytes(...messages)),
    split(secretKey, count) {
      const polynomial = [read(new eth.SecretKey(), secretKey)];
      while (polynomial.length < count) {
        polynomial.push(new eth.SecretKey());
        polynomial.at(-1).setByCSPRNG();
      }
      return polynomial.map((_, i) => {
        const share = new eth.SecretKey();
        share.share(polynomial, toId(i + 1));
        return { id: i + 1, secretKey: share.serialize() };
      });
    },
    combine(parts) {
      const whole = new eth.Signature();
      const ids = parts.map(({ id }) => toId(id));
      whole.recover(
        parts.map(({ signature }) => readSignature(signature)),
        ids,
      );
      return whole.serialize();
    },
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
    aggregateVerify: (signature, messages, keys) =>
      holds(readSignature(signature), messages, keys.map(readKey)),
    decodeKeys: (keys) => keys.map(readKey),
    fastAggregateVerify: (signature, message, keys) =>
      holds(readSignature(signature), [message], [keys.reduce((sum, key) => mcl.add(sum, key))]),
  };
}

/** Its long jobs would take seconds a call, so it enters only the short ones. */
function nobleSigner(): Signer {
  const { getPublicKey, hash, sign, verify, Signature } = noble.longSignatures;
  const DST = hashTag('G2');
  return {
    name: 'noble',
    getPublicKey: (secretKey) => getPublicKey(secretKey).toBytes(),
    sign: (message, secretKey) => Signature.toBytes(sign(hash(message, DST), secretKey)),
    verify: ({ signature, message, publicKey }) => verify(signature, hash(message, DST), publicKey),
  };
}

let ethSigner: Signer | undefined;

/** pairkit comes first. Most peers sit out lists that would take them minutes, or overflow a stack. */
export async function loadSigners(listLength: number): Promise<Signer[]> {
  const fast = [pairkitSigner, await loadBlstSigner()].filter((signer) => signer !== undefined);
  if (listLength > 1000) return fast;
  ethSigner ??= await loadEthSigner();
  return [...fast, ethSigner, await loadMclSigner(), nobleSigner()];
}
