// The calls that no WebAssembly peer has in the same form.

import type { Curve, G1Point, G2Point, PointGroup } from 'pairkit';
import { createBls } from 'pairkit/bls';
import type { Job } from '../harness.js';
import { sampleBytes, samplePoints } from '../inputs.js';

const INPUTS = 4;

/** `prepare` makes one input, and gives the timed call on it. */
function job(name: string, prepare: (curve: Curve, input: number) => () => unknown): Job {
  return {
    name,
    inputs: INPUTS,
    async setUp(curve) {
      const calls = Array.from({ length: INPUTS }, (_, i) => prepare(curve, i));
      return [{ library: 'pairkit', run: (i) => calls[i]() }];
    },
  };
}

function inGroup(name: 'G1' | 'G2'): Job[] {
  const pointAt = (curve: Curve, i: number) => samplePoints(curve, name, i + 1)[i];
  return [
    job(`${name} toAffine`, (curve, i) => {
      const point = pointAt(curve, i).double();
      return () => point.toAffine();
    }),
    job(`${name} fromAffine`, (curve, i) => {
      const coordinates = pointAt(curve, i).toAffine();
      return () => (curve[name] as PointGroup).fromAffine(coordinates);
    }),
    job(`${name} toHex`, (curve, i) => {
      const point = pointAt(curve, i);
      return () => point.toHex();
    }),
    job(`${name} fromHex`, (curve, i) => {
      const hex = pointAt(curve, i).toHex();
      return () => curve[name].fromHex(hex);
    }),
    ...(['sign', 'verify'] as const).map((method) =>
      job(`createBls in ${name}, ${method}`, (curve, i) => {
        const bls = createBls(curve, { signatureGroup: name, scheme: 'basic', DST: 'BENCH' });
        const [message, key] = [
          sampleBytes(`message ${i}`, 32),
          bls.keyGen(sampleBytes(`key ${i}`, 80)),
        ];
        const [signature, publicKey] = [bls.sign(message, key), bls.getPublicKey(key)];
        if (method === 'sign') return () => bls.sign(message, key);
        return () => bls.verify(signature, message, publicKey);
      }),
    ),
  ];
}

function millerAt(curve: Curve, i: number) {
  const g1 = samplePoints(curve, 'G1', i + 1)[i] as G1Point;
  return curve.millerLoop([{ g1, g2: curve.G2.BASE as G2Point }]);
}

export const jobs: Job[] = [
  ...inGroup('G1'),
  ...inGroup('G2'),
  job('GT toHex', (curve, i) => {
    const element = millerAt(curve, i).finalExponentiate();
    return () => element.toHex();
  }),
  job('GT fromHex', (curve, i) => {
    const hex = millerAt(curve, i).finalExponentiate().toHex();
    return () => curve.GT.fromHex(hex);
  }),
  job('MillerProduct multiply', (curve, i) => {
    const product = millerAt(curve, i);
    return () => product.multiply(product);
  }),
  job('MillerProduct to and from bytes', (curve, i) => {
    const product = millerAt(curve, i);
    return () => curve.MillerProduct.fromBytes(product.toBytes());
  }),
  job(
    'Fr.random',
    ({ Fr }) =>
      () =>
        Fr.random() < Fr.ORDER,
  ),
];
