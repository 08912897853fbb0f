// Published signatures. CONTRIBUTING.md lists the sets.

import { hkdfSync } from 'node:crypto';
import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { PairkitError } from 'pairkit';
import { createBls, minPk, minSig } from 'pairkit/bls';
import { describe, expect, inject } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { ascii, concat, fromBigEndian, fromHex, toBigEndian, toHex } from '../helpers/data.js';
import { listVectors, readJson, readLines, vectorTest } from '../helpers/vectors.js';

const { G1, G2, params } = bls12381;

describe('eth-bls', () => {
  const bls = minPk.pop;
  const hex = (bytes) => `0x${toHex(bytes)}`;
  const all = (list) => list.map(fromHex);
  const fp2 = ({ c0, c1 }) => [c0, c1].map((c) => hex(toBigEndian(c, 48))).join();
  function orIfRefused(call, refusal) {
    try {
      return call();
    } catch (error) {
      if (error instanceof PairkitError) return refusal;
      throw error;
    }
  }
  const decodes = (group, text) =>
    orIfRefused(() => group.fromHex(text, 'compressed') instanceof group, false);

  const operations = {
    sign: ({ message, privkey }) =>
      orIfRefused(() => hex(bls.sign(fromHex(message), fromHex(privkey))), null),
    verify: ({ signature, message, pubkey }) => bls.verify(...all([signature, message, pubkey])),
    aggregate: (list) => orIfRefused(() => hex(bls.aggregateSignatures(all(list))), null),
    aggregate_verify: ({ signature, messages, pubkeys }) =>
      bls.aggregateVerify(fromHex(signature), all(messages), all(pubkeys)),
    fast_aggregate_verify: ({ signature, message, pubkeys }) =>
      bls.fastAggregateVerify(fromHex(signature), fromHex(message), all(pubkeys)),
    batch_verify: ({ signatures, messages, pubkeys }) =>
      bls.verifyBatch(
        all(signatures).map((signature, i) => {
          return { signature, message: fromHex(messages[i]), publicKey: fromHex(pubkeys[i]) };
        }),
      ),
    deserialization_G1: ({ pubkey }) => decodes(G1, pubkey),
    deserialization_G2: ({ signature }) => decodes(G2, signature),
    hash_to_G2({ msg }) {
      const DST = 'QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_';
      const { x, y } = G2.hashToCurve(ascii(msg), { DST }).toAffine();
      return { x: fp2(x), y: fp2(y) };
    },
  };

  vectorTest('all 96 cases', () => {
    expect.assertions(96);
    for (const [name, operation] of Object.entries(operations)) {
      for (const file of listVectors(`eth-bls/${name}`)) {
        const { input, output } = readJson(file);
        expect(operation(input), file).toEqual(output);
      }
    }
  });
});

describe.each([
  ['g1', minSig],
  ['g2', minPk],
])('bls-sigs in %s', (group, schemes) => {
  /** These vectors predate the present KeyGen, which hashes its salt. */
  function earlyKeyGen(ikm) {
    const wide = hkdfSync(
      'sha256',
      concat(ikm, Buffer.of(0)),
      'BLS-SIG-KEYGEN-SALT-',
      '\0\x30',
      48,
    );
    return toBigEndian(fromBigEndian(wide) % params.r, 32);
  }
  function readCases(folder) {
    const lines = listVectors(`bls-sigs/${folder}`).flatMap(readLines);
    expect(lines).toHaveLength(154);
    return lines.map((line, i) => {
      const [message, ikm, signature] = line.split(' ').map(fromHex);
      // Both modules make every signature, and they share the slower verifying between them.
      const isOurs = i % 2 === (inject('backend') === 'simd128' ? 0 : 1);
      return { message, secretKey: earlyKeyGen(ikm), signature, isOurs };
    });
  }

  for (const [scheme, bls] of Object.entries(schemes)) {
    vectorTest(`${scheme} signatures`, () => {
      for (const { message, secretKey, signature, isOurs } of readCases(`sig_${group}_${scheme}`)) {
        expect(toHex(bls.sign(message, secretKey))).toBe(toHex(signature));
        if (isOurs) expect(bls.verify(signature, message, bls.getPublicKey(secretKey))).toBe(true);
      }
    });
  }

  vectorTest('proofs of possession', () => {
    const { popProve, popVerify, getPublicKey } = schemes.pop;
    for (const { secretKey, signature, isOurs } of readCases(`pop_${group}`)) {
      expect(toHex(popProve(secretKey))).toBe(toHex(signature));
      if (isOurs) expect(popVerify(signature, getPublicKey(secretKey))).toBe(true);
    }
  });
});

vectorTest("keyGen gives EIP-2333's master keys", () => {
  expect.assertions(4);
  for (const { seed, master_SK } of readJson('bls-sigs/eip2333.json')) {
    expect(fromBigEndian(minPk.basic.keyGen(fromHex(seed)))).toBe(BigInt(master_SK));
  }
});

vectorTest('filecoin', () => {
  const base64 = (bytes) => Buffer.from(bytes).toString('base64');
  const bls = minPk.basic;
  // The first case has an empty tag, which RFC 9380 forbids.
  const [untagged, ...cases] = readJson('filecoin/data.json').cases;
  expect(() => G1.hashToCurve(ascii(''), { DST: untagged.Ciphersuite })).toThrow(PairkitError);
  expect(cases).toHaveLength(104);
  const items = cases.map(({ Msg, Ciphersuite: DST, BLSPrivKey, ...expected }) => {
    const [message, secretKey] = [ascii(Msg), toBigEndian(BigInt(BLSPrivKey), 32)];
    const [signature, publicKey] = [bls.sign(message, secretKey), bls.getPublicKey(secretKey)];
    expect({
      G1Compressed: base64(G1.hashToCurve(message, { DST }).toBytes()),
      G2Compressed: base64(G2.hashToCurve(message, { DST }).toBytes()),
      BLSPubKey: base64(publicKey),
      BLSSigG2: base64(signature),
    }).toEqual(expected);
    return { signature, message, publicKey };
  });
  expect(bls.verifyBatch(items)).toBe(true);
});

const inG1 = { signatureGroup: 'G1', scheme: 'basic', format: 'uncompressed' };

describe.each([
  ['default', 4, sha256, () => minPk.basic],
  ['quicknet', 3, sha256, () => minSig.basic],
  ['evmnet', 2, keccak_256, (DST) => createBls(bn254, { ...inG1, DST, hash: keccak_256 })],
])('drand %s', (chain, count, hash, schemeFor) => {
  vectorTest('each beacon verifies for its own round only', () => {
    const { info, dst, beacons } = readJson(`drand/${chain}.json`);
    const [bls, publicKey] = [schemeFor(dst), fromHex(info.public_key)];
    expect(beacons).toHaveLength(count);
    const items = beacons.map((beacon) => {
      const previous = fromHex(beacon.previous_signature ?? '');
      const messageOf = (round) => hash(concat(previous, toBigEndian(round, 8)));
      const [signature, message] = [fromHex(beacon.signature), messageOf(beacon.round)];
      expect(bls.verify(signature, message, publicKey)).toBe(true);
      expect(bls.verify(signature, messageOf(beacon.round + 1), publicKey)).toBe(false);
      return { signature, message, publicKey };
    });
    expect(bls.verifyBatch(items)).toBe(true);
  });
});

vectorTest("bls-solidity's signatures verify", () => {
  expect.assertions(7);
  for (const { scheme, dst, sig, message, pk } of readJson('rfc9380/bls-solidity-testcases.json')) {
    const [curve, hash] = scheme === 'BN254' ? [bn254, keccak_256] : [bls12381, sha256];
    const bls = createBls(curve, { ...inG1, DST: dst, hash });
    expect(bls.verify(fromHex(sig), fromHex(message), fromHex(pk))).toBe(true);
  }
});
