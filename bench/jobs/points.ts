import type { Curve, GroupName } from 'pairkit';
import type { Contender, Job, ListJob } from '../harness.js';
import {
  inputsForLists,
  sampleBytes,
  sampleManyPoints,
  samplePoints,
  sampleScalars,
  windows,
} from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import type { LibraryGroup } from '../libraries/library.js';

const INPUTS = 16;
const GROUPS: readonly GroupName[] = ['G1', 'G2'];
const FORMATS = ['compressed', 'uncompressed'] as const;

interface Samples {
  /** One more than there are inputs. */
  readonly points: unknown[];
  /** Twice the points. They are results of arithmetic, so their coordinates are projective. */
  readonly doubles: unknown[];
  readonly scalars: unknown[];
  readonly messages: Uint8Array[];
  /** The coefficients of elements of the group's field. */
  readonly elements: bigint[][];
}

/** A bare function gives a point. */
type Entry = ((i: number) => unknown) | Omit<Contender, 'library'> | undefined;

function toContender(group: LibraryGroup, entry: Entry): Omit<Contender, 'library'> | undefined {
  return typeof entry === 'function' ? { run: entry, normalize: group.coordinates } : entry;
}

function inBothGroups(
  name: string,
  enter: (group: LibraryGroup, samples: Samples) => Entry,
): Job[] {
  return GROUPS.map((groupName) => ({
    name: `${groupName} ${name}`,
    inputs: INPUTS,
    setUp(curve: Curve) {
      const originals = samplePoints(curve, groupName, INPUTS + 1);
      const scalars = sampleScalars(curve, INPUTS + 1);
      return fromEachLibrary(curve, (library) => {
        const group = library[groupName];
        const points = originals.map(group.convert);
        const entry = enter(group, {
          points,
          doubles: points.map((point) => group.double?.(point)),
          scalars: scalars.map(library.scalar),
          messages: points.map((_, i) => sampleBytes(`message ${i}`, 32)),
          elements: windows(scalars, groupName === 'G1' ? 1 : 2),
        });
        return toContender(group, entry);
      });
    },
  }));
}

/** `workPerPoint` is as for `fromEachLibrary`. */
function onLists(
  name: string,
  workPerPoint: number,
  enter: (group: LibraryGroup, lists: unknown[][]) => Entry,
): ListJob[] {
  return GROUPS.map((groupName) => (size) => ({
    name: `${groupName} ${name} of ${size}`,
    inputs: inputsForLists(size),
    setUp(curve) {
      const points = sampleManyPoints(curve, groupName, size + inputsForLists(size) - 1);
      return fromEachLibrary(
        curve,
        ({ [groupName]: group }) =>
          toContender(group, enter(group, windows(points.map(group.convert), size))),
        size * workPerPoint,
      );
    },
  }));
}

export const jobs: (Job | ListJob)[] = [
  ...(['add', 'subtract'] as const).flatMap((name) =>
    inBothGroups(name, ({ [name]: combine }, { doubles }) => {
      return combine && ((i) => combine(doubles[i], doubles[i + 1]));
    }),
  ),
  ...(['double', 'negate'] as const).flatMap((name) =>
    inBothGroups(name, ({ [name]: apply }, { doubles }) => apply && ((i) => apply(doubles[i]))),
  ),
  ...inBothGroups('equals', ({ equals, add }, { points, doubles }) => {
    if (!equals || !add) return undefined;
    // Every other one is the same point, reached in another way.
    const others = points.map((point, i) => add(point, i % 2 ? point : doubles[i]));
    return { run: (i) => equals(doubles[i], others[i]) };
  }),
  ...inBothGroups('is0', ({ isZero }, { points }) => isZero && { run: (i) => isZero(points[i]) }),
  ...inBothGroups('multiplication of the generator', ({ multiplyBase }, { scalars }) => {
    return multiplyBase && ((i) => multiplyBase(scalars[i]));
  }),
  ...inBothGroups('multiplication, variable time', ({ multiplyUnsafe }, { points, scalars }) => {
    return (i) => multiplyUnsafe(points[i], scalars[i]);
  }),
  ...inBothGroups('multiplication, secret scalar', ({ multiply }, { points, scalars }) => {
    return multiply && ((i) => multiply(points[i], scalars[i]));
  }),
  // Of a new point each time, since a library may remember the affine form of an old one.
  ...inBothGroups('double and encode', ({ compressed, double, coordinates }, { points }) => {
    if (!compressed || !double) return undefined;
    return {
      run: (i) => compressed.encode(double(points[i])),
      normalize: (encoding) => coordinates(compressed.decode(encoding)),
    };
  }),
  ...FORMATS.flatMap((format) =>
    inBothGroups(`decoding, ${format}`, ({ [format]: codec }, { points }) => {
      if (!codec) return undefined;
      const encodings = points.map(codec.encode);
      return (i) => codec.decode(encodings[i]);
    }),
  ),
  ...inBothGroups('hashing', ({ hash }, { messages }) => hash && ((i) => hash(messages[i]))),
  ...inBothGroups('encodeToCurve', ({ encodeToCurve }, { messages }) => {
    return encodeToCurve && ((i) => encodeToCurve(messages[i]));
  }),
  ...inBothGroups('mapToCurve', ({ map }, { elements }) => {
    const calls = map && elements.map(map);
    return calls && ((i) => calls[i]());
  }),
  ...onLists('fromBytesMany', 2, ({ compressed: codec, coordinates }, lists) => {
    if (!codec) return undefined;
    const encoded = lists.map((points) => points.map(codec.encode));
    const { decode, decodeMany = (list: unknown[]) => list.map((item) => decode(item)) } = codec;
    return {
      run: (i) => decodeMany(encoded[i]),
      normalize: (points: unknown[]) => points.map(coordinates),
    };
  }),
  ...onLists('sum', 0.01, ({ sum, add }, lists) => {
    if (sum) return (i) => sum(lists[i]);
    return add && ((i) => lists[i].reduce((total, point) => add(total, point)));
  }),
];
