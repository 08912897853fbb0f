import { sha256 } from '@noble/hashes/sha2.js';
import type { Curve, GroupName, Point } from 'pairkit';
import * as bls12381 from 'pairkit/bls12-381/lists';
import type { PointListMaker, ScalarList, ScalarListMaker } from 'pairkit/bls12-381/lists';
import * as bn254 from 'pairkit/bn254/lists';
import type { Contender, Job, ListJob } from '../harness.js';
import { sampleManyPoints, sampleScalars } from '../inputs.js';
import { ffjavascriptCurve, loadFfjavascript } from '../libraries/ffjavascript.js';
import { flatten } from '../libraries/library.js';
import { montgomeryMsm } from '../libraries/montgomery.js';

type Lists = { FrList: ScalarListMaker } & Record<`${GroupName}List`, PointListMaker>;

const LISTS: Record<string, unknown> = { 'bls12-381': bls12381, bn254 };
const curves = Object.keys(LISTS);
const listsOf = ({ params }: Curve): Lists => LISTS[params.name] as Lists;

/** Powers of one scalar look as random as hashes do, and cost less. */
function sampleList(curve: Curve, size: number): ScalarList {
  const [first, ratio] = sampleScalars(curve, 2, 'powers');
  return listsOf(curve).FrList.powers(ratio, size).multiply(first).add(1n);
}

function scalarJob(name: 'FFT' | 'inversion', size: number, label = `${size}`): Job | undefined {
  if (name === 'FFT' && !Number.isInteger(Math.log2(size))) return undefined;
  return {
    name: `FrList ${name} of ${label}`,
    curves,
    inputs: 1,
    slow: size > 2 ** 16,
    async setUp(curve) {
      const { FrList } = listsOf(curve);
      const { Fr } = await ffjavascriptCurve(curve);
      const list = sampleList(curve, size);
      const littleEndian = list.toBytes().reverse();
      // Reversing all bytes reversed the items too.
      const ours = FrList.fromBytes(littleEndian, { littleEndian: true });
      const theirs = await Fr.batchToMontgomery(littleEndian);
      // On BLS12-381 its roots of unity are not Ethereum's.
      const root = name === 'FFT' && Fr.toObject(Fr.w[Math.log2(size)]);
      const digest = (result: ScalarList): Uint8Array => sha256(result.toBytes());
      const normalize = (bytes: Uint8Array): Uint8Array => {
        const asIntegers = FrList.fromBytes(bytes, { littleEndian: true });
        return digest(asIntegers.multiply(curve.Fr.inv(2n ** 256n)));
      };
      return [
        {
          library: 'pairkit',
          run: () => (root ? ours.fft({ root }) : ours.invert()),
          normalize: digest,
        },
        {
          library: 'ffjavascript',
          run: () => (root ? Fr.fft(theirs) : Fr.batchInverse(theirs)),
          normalize,
        },
      ];
    },
  };
}

function msmJob(groupName: GroupName, size: number, label = `${size}`, maxBytes = 0): Job {
  return {
    name: `${groupName}List MSM of ${label}${maxBytes ? ', precomputed' : ''}`,
    curves,
    inputs: 1,
    slow: size > 2 ** 12,
    async setUp(curve) {
      const points = sampleManyPoints(curve, groupName, size);
      const list = listsOf(curve)[`${groupName}List`].from(points).precompute({ maxBytes });
      const scalars = sampleList(curve, size);
      const contenders: (Contender | undefined)[] = [
        {
          library: 'pairkit',
          run: () => list.msm(scalars),
          normalize: (point: Point) => flatten(point.toAffine()),
        },
      ];
      if (groupName === 'G1' && curve.params.name === 'bls12-381' && size >= 2 ** 8) {
        contenders.push(await montgomeryMsm(points, [[...scalars]]));
      } else {
        const library = (await loadFfjavascript(curve))!;
        const { msm, convert, coordinates } = library[groupName];
        const run = msm!(points.map(convert), [...scalars].map(library.scalar));
        contenders.push({ library: library.name, run, normalize: coordinates });
      }
      return contenders.filter((contender) => contender !== undefined);
    },
  };
}

function decodingJob(size: number): Job {
  return {
    name: `G1List unchecked decoding of ${size}`,
    curves,
    inputs: 1,
    async setUp(curve) {
      const { G1List } = listsOf(curve);
      const bytes = G1List.from(sampleManyPoints(curve, 'G1', size)).toBytes('uncompressed');
      return (['fromBytesUnchecked', 'fromBytes'] as const).map((method, i) => ({
        library: i ? 'pairkit, checked' : 'pairkit',
        run: () => G1List[method](bytes, 'uncompressed'),
        normalize: String,
      }));
    },
  };
}

export const jobs: (Job | ListJob)[] = [
  ...(['FFT', 'inversion'] as const).flatMap((name) => [
    ...[12, 16, 20].map((power) => scalarJob(name, 2 ** power, `2^${power}`)!),
    (size: number) => scalarJob(name, size),
  ]),
  ...(['G1', 'G2'] as const).flatMap((groupName) => [
    ...[8, 12, 16].map((power) => msmJob(groupName, 2 ** power, `2^${power}`)),
    (size: number) => msmJob(groupName, size),
  ]),
  msmJob('G1', 2 ** 12, '2^12', 16 << 20),
  decodingJob(2 ** 12),
  decodingJob,
];
