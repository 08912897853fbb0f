import { expandMessage } from 'pairkit';
import { describe, expect, inject } from 'vitest';
import { SHA_256, SHAKE_256 } from '../../src_ts/bbs/ciphersuites.js';
import { proofGen } from '../../src_ts/bbs/proving.js';
import { createSuite } from '../../src_ts/bbs/suite.js';
import { encode } from '../../src_ts/raw/codec.js';
import { rawCurveOf } from '../../src_ts/typed/curve.js';
import { loadCurve } from '../evidence/helpers/subject.js';
import { fromBigEndian, fromHex, range, toBigEndian, toHex } from '../helpers/data.js';
import { listVectors, readJson, vectorTest } from '../helpers/vectors.js';
import { SUITES } from './credentials.js';

// The package has no way to fix a proof's blinding, nor to see its steps, so those use the source.
const curve = await loadCurve('bls12-381', inject('backend'));

describe.each(SUITES)('%s', (name, bbs) => {
  const folder = `bbs/${name.toLowerCase()}`;
  const read = (file) => readJson(`${folder}/${file}.json`);
  const casesIn = (kind) => listVectors(`${folder}/${kind}`).map(readJson);
  const ciphersuite = name.includes('SHAKE') ? SHAKE_256 : SHA_256;
  const suite = createSuite(rawCurveOf(curve), ciphersuite);

  /** The draft's mocked_calculate_random_scalars. */
  function mockedScalars(_, count) {
    const { seed, dst } = read('mockedRng');
    const options = { ...ciphersuite.hashing, DST: fromHex(dst) };
    const bytes = expandMessage(fromHex(seed), 48 * count, options);
    const wide = range(count).map((i) => fromBigEndian(bytes.subarray(48 * i, 48 * i + 48)));
    return wide.map((value) => toBigEndian(value % curve.params.r, 32));
  }

  vectorTest('keys', () => {
    const { keyMaterial, keyInfo, keyDst, keyPair } = read('keypair');
    for (const options of [undefined, { DST: fromHex(keyDst) }]) {
      const secretKey = bbs.keyGen(fromHex(keyMaterial), fromHex(keyInfo), options);
      expect(toHex(secretKey)).toBe(keyPair.secretKey);
      expect(toHex(bbs.getPublicKey(secretKey))).toBe(keyPair.publicKey);
    }
  });

  vectorTest('generators, however their list grew', () => {
    const expected = read('generators');
    for (const count of [0, 3, 10, 4]) {
      const { P1, Q1, H } = suite.generators(count);
      const points = [P1, Q1, ...H].map((point) => encode(suite.curve.G1, point, 'compressed'));
      expect(points.map(toHex)).toEqual([
        expected.P1,
        expected.Q1,
        ...expected.MsgGenerators.slice(0, count),
      ]);
    }
  });

  vectorTest('scalars', () => {
    const { message, scalar } = read('h2s');
    expect(toHex(suite.hashToScalar([fromHex(message)]))).toBe(scalar);
    const { cases } = read('MapMessageToScalarAsHash');
    const scalars = suite.messagesToScalars(cases.map((each) => fromHex(each.message)));
    expect(scalars.map(toHex)).toEqual(cases.map((each) => each.scalar));
    expect(mockedScalars(undefined, 10).map(toHex)).toEqual(read('mockedRng').mockedScalars);
  });

  vectorTest('signatures', () => {
    const cases = casesIn('signature');
    expect(cases).toHaveLength(10);
    for (const { caseName, signerKeyPair, result, ...each } of cases) {
      const content = { header: fromHex(each.header), messages: each.messages.map(fromHex) };
      const [publicKey, signature] = [signerKeyPair.publicKey, each.signature].map(fromHex);
      expect(bbs.verify({ publicKey, signature, ...content }), caseName).toBe(result.valid);
      if (!result.valid) continue;
      const secretKey = fromHex(signerKeyPair.secretKey);
      expect(bbs.sign({ secretKey, ...content }), caseName).toEqual(signature);
    }
  });

  vectorTest('proofs, byte for byte', () => {
    const cases = casesIn('proof');
    expect(cases).toHaveLength(15);
    for (const { caseName, disclosedIndexes, result, ...each } of cases) {
      const shared = {
        publicKey: fromHex(each.signerPublicKey),
        header: fromHex(each.header),
        presentationHeader: fromHex(each.presentationHeader),
        disclosedIndexes,
      };
      const [signature, proof, ...messages] = [each.signature, each.proof, ...each.messages].map(
        fromHex,
      );
      const disclosedMessages = disclosedIndexes.map((i) => messages[i]);
      expect(bbs.proofVerify({ ...shared, proof, disclosedMessages }), caseName).toBe(result.valid);
      if (!result.valid) continue;
      expect(proofGen(suite, { ...shared, signature, messages }, mockedScalars), caseName).toEqual(
        proof,
      );
    }
  });
});
