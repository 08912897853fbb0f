// After a secret operation, a module's memory must be as it was when new. That leaves no room for
// the secret in any representation: bytes, words, limbs, digits or values computed from it.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SHA_256 } from '../../src_ts/bbs/ciphersuites.js';
import { readSignature } from '../../src_ts/bbs/encoding.js';
import { proofGen } from '../../src_ts/bbs/proving.js';
import { createSuite } from '../../src_ts/bbs/suite.js';
import { createBls } from '../../src_ts/bls/schemes.js';
import { lamportPublicKey } from '../../src_ts/bls/lamport.js';
import { expandMessage } from '../../src_ts/expand-message.js';
import { Arena } from '../../src_ts/raw/arena.js';
import { rawCurveOf } from '../../src_ts/typed/curve.js';
import { byteLength, range, seeded, toBigEndian } from '../helpers/data.js';
import { MODULES } from './helpers/modules.js';
import { operationsOn, protocolsOn } from './helpers/source-operations.js';
import { exportsOf, loadCurve, snapshotMemory } from './helpers/subject.js';
import { op, plant } from './wasm/binary.js';

const keyOf = ({ params }) => toBigEndian(seeded('key', params.r), byteLength(params.r));

function refusedOperations(curve) {
  const { G1, G2, GT, pairing } = curve;
  const bls = createBls(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'A' });
  const damaged = (bytes) => bytes.with(-1, ~bytes.at(-1));
  const point = G2.BASE.multiply(keyOf(curve));
  return Object.entries({
    'a key above r': [bls.getPublicKey, keyOf(curve).fill(0xff, 0, 2)],
    'a damaged point': [G2.fromBytes, damaged(point.toBytes('uncompressed'))],
    'a damaged pairing': [GT.fromBytes, damaged(pairing(G1.BASE, point).toBytes())],
  }).map(([name, [call, argument]]) => ({
    name,
    prepare: () => () => expect(() => call(argument)).toThrow(),
  }));
}

/** The names of the operations after which `leavesTrace` finds something. */
function operationsWithTraces(curve, leavesTrace) {
  return [...operationsOn(curve), ...refusedOperations(curve)]
    .filter(({ prepare }) => {
      const key = keyOf(curve);
      return leavesTrace(prepare(key), key);
    })
    .map(({ name }) => name);
}

function tracesInModule(curve) {
  const memoryIsAsNew = snapshotMemory(curve);
  return operationsWithTraces(curve, (call) => (call(), !memoryIsAsNew()));
}

test.each(MODULES)('%s %s keeps nothing', async (name, backend) => {
  expect(tracesInModule(await loadCurve(name, backend))).toEqual([]);
});

describe('controls', () => {
  test('a stack that is not wiped is found', async () => {
    const curve = await loadCurve('bn254', 'simd128', plant('wipe_stack', [op.return]));
    expect(tracesInModule(curve)).toHaveLength(operationsWithTraces(curve, () => true).length);
  });

  test('an arena that is not wiped is found', async () => {
    const curve = await loadCurve('bn254', 'simd128');
    const wipe = vi.spyOn(Arena.prototype, 'wipe').mockImplementation(exportsOf(curve).wipe_stack);
    onTestFinished(() => wipe.mockRestore());
    expect(tracesInModule(curve)).toContain('keyGen');
  });

  test('one byte of a scalar among the constants is found', async () => {
    const copyByte = (address) => [op.i32(address), op.localGet(3), op.load8(31), op.store8()];
    const lastStaticByte = exportsOf(await loadCurve('bn254', 'simd128')).arena_start() - 1;
    const curve = await loadCurve('bn254', 'simd128', plant('multiply', copyByte(lastStaticByte)));
    const memoryIsAsNew = snapshotMemory(curve);
    curve.G1.BASE.double().multiply(keyOf(curve));
    expect(memoryIsAsNew()).toBe(false);
  });
});

describe('in JavaScript', () => {
  /** Every byte array that is made during the call, in pairkit or in @noble/hashes. */
  function arraysMadeBy(call) {
    const arrays = [];
    const slice = vi.spyOn(Uint8Array.prototype, 'slice');
    const construct = (Type, args) => arrays[arrays.push(new Type(...args)) - 1];
    vi.stubGlobal('Uint8Array', new Proxy(Uint8Array, { construct }));
    try {
      call();
      return [...arrays, ...slice.mock.results.map(({ value }) => value)];
    } finally {
      vi.unstubAllGlobals();
      slice.mockRestore();
    }
  }

  function leavesCopy(call, key) {
    const pieces = [key, key.toReversed()].flatMap((form) =>
      range(key.length - 7).map((at) => form.subarray(at, at + 8)),
    );
    return arraysMadeBy(call)
      .filter(({ buffer }) => buffer !== key.buffer)
      .some((array) => pieces.some((piece) => Buffer.from(array).includes(piece)));
  }

  test('no array that an operation makes keeps a piece of the key', async () => {
    expect(operationsWithTraces(await loadCurve('bls12-381', 'simd128'), leavesCopy)).toEqual([]);
  });

  test('nor of a secret that a protocol derives on its way', async () => {
    const curve = await loadCurve('bls12-381', 'simd128');
    const { bbsSha256: bbs, deriveKey } = protocolsOn(curve);
    const [key, suite] = [keyOf(curve), createSuite(rawCurveOf(curve), SHA_256)];
    const [empty, messages] = [new Uint8Array(), [key]];
    const signature = bbs.sign({ secretKey: key, messages });
    const credential = { publicKey: bbs.getPublicKey(key), signature, messages, header: empty };
    const blinding = range(6).map((i) => toBigEndian(seeded(i, curve.params.r), 32));
    const input = { ...credential, presentationHeader: empty, disclosedIndexes: [] };
    const prove = () => proofGen(suite, input, () => blinding.map((scalar) => scalar.slice()));
    const DST = `${SHA_256.id}H2G_HM2S_MAP_MSG_TO_SCALAR_AS_HASH_`;
    const derive = () => deriveKey(key, 'm/1/2');

    const copied = [
      ['the hash of a hidden message', prove, expandMessage(key, 48, { DST })],
      ['its scalar', prove, suite.messagesToScalars(messages)[0]],
      ...blinding.map((scalar, i) => [`blinding ${i}`, prove, scalar]),
      ['r3', prove, curve.Fr.inv(blinding[1])],
      ['the master key', derive, deriveKey(key, 'm')],
      ['its Lamport key', derive, lamportPublicKey(deriveKey(key, 'm'), 1)],
      ['the parent key', derive, deriveKey(key, 'm/1')],
    ].filter(([, call, secret]) => leavesCopy(call, secret));
    expect(copied.map(([name]) => name)).toEqual([]);
  });

  test('nor of a BBS signature, as bytes or as a stored point', async () => {
    const curve = await loadCurve('bls12-381', 'simd128');
    const { bbsSha256: bbs } = protocolsOn(curve);
    const content = { secretKey: keyOf(curve), messages: [Uint8Array.of(1)] };
    const signature = bbs.sign(content);
    const credential = { ...content, publicKey: bbs.getPublicKey(content.secretKey), signature };
    const { A } = readSignature(rawCurveOf(curve), signature);
    // The x coordinate comes first, and the opposite point has the same.
    const x = A.subarray(0, 16);
    const secrets = [x, signature.slice(0, 48), signature.slice(48)];
    const keptBy = (call) => {
      const arrays = arraysMadeBy(call).filter(({ buffer }) => buffer !== signature.buffer);
      return secrets.filter((secret) =>
        arrays.some((array) => Buffer.from(array).includes(secret)),
      );
    };

    for (const call of [
      () => bbs.sign(content).fill(0),
      () => bbs.verify(credential),
      () => bbs.proofGen({ ...credential, disclosedIndexes: [] }),
    ]) {
      expect(keptBy(call)).toEqual([]);
    }
    expect(keptBy(() => rawCurveOf(curve).G1.negate(A))).toEqual([x]);
  });

  test('control: a copy is found, however it was made', () => {
    const key = toBigEndian(seeded('key', 2n ** 256n), 32);
    expect(leavesCopy(() => key.slice(3, 11), key)).toBe(true);
    expect(leavesCopy(() => new Uint8Array(64).set(key, 5), key)).toBe(true);
  });
});
