// Checks a signature of Ethereum's sync committee. Usage: node sync-committee.js [CACHE_FOLDER]
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minPk } from 'pairkit/bls';
import { G2 } from 'pairkit/bls12-381';
import { FrList, G1List } from 'pairkit/bls12-381/lists';

const bls = minPk.pop;
const SIZE = 512;

// Checks the keys once for each committee. Nobody else may be able to write to the folder.
export function loadCommittee(publicKeys, folder) {
  const packed = Buffer.concat(publicKeys);
  const path = join(folder, createHash('sha256').update(packed).digest('hex'));
  if (existsSync(path)) return G1List.fromBytesUnchecked(readFileSync(path), 'uncompressed');

  const keys = G1List.fromBytes(packed, 'compressed');
  if (keys.length !== SIZE) throw new Error(`a committee has ${SIZE} keys`);
  for (let i = 0; i < SIZE; i++) if (keys.at(i).is0()) throw new Error(`key ${i} is infinity`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}`, keys.toBytes('uncompressed'));
  renameSync(`${path}.${process.pid}`, path);
  return keys;
}

// The specification's eth_fast_aggregate_verify. Member i has bit i % 8 of byte i / 8.
export function verifySyncAggregate(keys, { bits, signature }, signingRoot) {
  if (bits.length !== SIZE / 8) return false;
  // A block may have no signers. A light client must count the bits before it trusts a header.
  if (bits.every((byte) => byte === 0)) return Buffer.compare(signature, G2.ZERO.toBytes()) === 0;
  const weights = Array.from({ length: SIZE }, (_, i) => BigInt((bits[i >> 3] >> (i & 7)) & 1));
  return bls.verify(signature, signingRoot, keys.msm(FrList.from(weights)));
}

// A made-up committee, of which members 0, 1 and 9 sign.
const secretKeyOf = (i) => bls.keyGen(Buffer.from(`member ${i}`.padEnd(32)));
const publicKeys = Array.from({ length: SIZE }, (_, i) => bls.getPublicKey(secretKeyOf(i)));
const root = new Uint8Array(32);
const signature = bls.aggregateSignatures([0, 1, 9].map((i) => bls.sign(root, secretKeyOf(i))));
const nobody = new Uint8Array(SIZE / 8);
const bits = nobody.with(0, 0b11).with(1, 0b10);

const keys = loadCommittee(publicKeys, process.argv[2] ?? 'build/committees');
console.log(verifySyncAggregate(keys, { bits, signature }, root)); // true
console.log(verifySyncAggregate(keys, { bits: bits.with(1, 0), signature }, root)); // false
console.log(verifySyncAggregate(keys, { bits: nobody, signature: G2.ZERO.toBytes() }, root)); // true
