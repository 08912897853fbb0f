// The mix of questions. Cheap ones come most often, and slow peers get only a share of them.

import { byteLength, range, toBigEndian } from '../../helpers/data.js';
import { blsOn } from '../helpers/subject.js';
import { changeOnce, encodingSource, scalarSource, specialPoints } from './inputs.js';

/** Each has a `weight`, a maker of inputs, and for each peer the n of "one input in n". */
export function createQuestions(curve, random) {
  const { params } = curve;
  const isBls = params.name === 'bls12-381';
  const scalar = scalarSource(curve, random);
  const points = { G1: specialPoints(curve.G1, scalar), G2: specialPoints(curve.G2, scalar) };
  const change = (bytes) => changeOnce(bytes, random, params);
  const message = () => random.bytes(random.below(random.pick([4, 140, 1000])));
  const key = () => toBigEndian(scalar(), byteLength(params.r));

  function decode(group, format, weight, peers) {
    const encoding = encodingSource(curve, group, random, points[group]);
    return {
      ask: 'decode',
      weight,
      peers,
      make: () => ({ group, bytes: change(encoding(format)) }),
    };
  }

  const multiply = (group, weight) => ({
    ask: 'multiply',
    weight,
    peers: { 'mcl-wasm': 1, noble: 30 },
    make: () => ({
      group,
      point: random.pick(points[group]),
      k: scalar(),
      isSecret: random.below(2) === 0,
    }),
  });

  const pairing = {
    ask: 'pairing',
    weight: 10,
    peers: { 'mcl-wasm': 1, noble: 10 },
    make() {
      const slots = range(1 + random.below(3));
      const [g1s, g2s] = [points.G1, points.G2].map((list) => slots.map(() => random.pick(list)));
      return { g1s, g2s, k: scalar() };
    },
  };

  const onEveryCurve = [multiply('G1', 100), multiply('G2', 50), pairing];
  if (!isBls) {
    const peers = { 'mcl-wasm': 1, noble: 30 };
    return [
      ...onEveryCurve,
      decode('G1', 'uncompressed', 600, { ...peers, noble: 4 }),
      decode('G2', 'uncompressed', 300, peers),
    ];
  }

  const bls = blsOn(curve, 'G2');
  function signedWithOneChange() {
    const [secretKey, text] = [bls.keyGen(random.bytes(32)), random.bytes(48)];
    const signed = {
      signature: bls.sign(text, secretKey),
      message: text,
      publicKey: bls.getPublicKey(secretKey),
    };
    const field = random.pick(Object.keys(signed));
    return { ...signed, [field]: change(signed[field]) };
  }

  return [
    ...onEveryCurve,
    ...['G1', 'G2'].flatMap((group) => [
      decode(group, 'compressed', 200, { blst: 1, 'mcl-wasm': 3, noble: 30 }),
      decode(group, 'uncompressed', 250, { blst: 1, noble: 30 }),
    ]),
    {
      ask: 'hash',
      weight: 10,
      peers: { 'mcl-wasm': 1, noble: 10 },
      make: () => ({ group: random.pick(['G1', 'G2']), message: message() }),
    },
    { ask: 'publicKey', weight: 18, peers: { blst: 1 }, make: () => ({ key: key() }) },
    {
      ask: 'sign',
      weight: 10,
      peers: { blst: 1 },
      make: () => ({ key: key(), message: message() }),
    },
    { ask: 'verify', weight: 10, peers: { blst: 1 }, make: signedWithOneChange },
  ];
}
