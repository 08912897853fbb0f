import { checkBytes, checkList, checkMessage, MAX_POINTS } from '../checks.js';
import { PairkitError } from '../errors.js';
import { createExpander } from '../expand-message.js';
import { parseHex } from '../hex.js';
import { decode, decodeList } from '../raw/codec.js';
import type { DecodeOptions } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { hashMessages, mapFieldElement } from '../raw/hashing.js';
import { checkScalar } from '../raw/scalars.js';
import type {
  Affine,
  AnyCurve,
  Coordinate,
  GroupName,
  HashOptions,
  PointFormat,
  Scalar,
} from '../types.js';
import { checkCoordinate, fromAffine } from './coordinates.js';
import { checkPointFormat, Point } from './point.js';
import { instanceTest, unwrap } from './value.js';
import type { InstanceTest } from './value.js';

/**
 * G1 or G2 of one curve: every way to make its points. Those that read data check range, curve and
 * subgroup, and throw `INVALID_ENCODING`, `NOT_ON_CURVE` or `NOT_IN_SUBGROUP`.
 */
export interface PointGroup<
  C extends string = AnyCurve,
  G extends GroupName = GroupName,
> extends InstanceTest<Point<C, G>> {
  /** The standard generator. */
  readonly BASE: Point<C, G>;
  /** The point at infinity. */
  readonly ZERO: Point<C, G>;
  /** The point with these coordinates, each from 0 to p - 1. All zero means infinity. */
  fromAffine(point: Affine<G>): Point<C, G>;
  /** Reads a point. Without a format, the length tells `'compressed'` from `'uncompressed'`. */
  fromBytes(bytes: Uint8Array, format?: PointFormat): Point<C, G>;
  /** `fromBytes` of hex, with or without `0x`, in either case, with surrounding white space. */
  fromHex(hex: string, format?: PointFormat): Point<C, G>;
  /** `fromBytes` of up to 2^22 items, faster than one by one. An error has the bad `index`. */
  fromBytesMany(list: readonly Uint8Array[], format?: PointFormat): Point<C, G>[];
  /** The sum of up to 2^22 points. That of none is `ZERO`. */
  sum(points: readonly Point<C, G>[]): Point<C, G>;
  /** The sum of up to 2^22 multiples scalars[i] points[i]. Not constant time: no secrets. */
  msm(points: readonly Point<C, G>[], scalars: readonly Scalar[]): Point<C, G>;
  /**
   * As `msm`, for scalars that may be secret. The core runs in constant time and its memory is wiped
   * afterwards; only scalars given as bytes are constant time from end to end.
   */
  msmSecret(points: readonly Point<C, G>[], scalars: readonly Scalar[]): Point<C, G>;
  /** RFC 9380's hash_to_curve of up to 1 GiB: SSWU on BLS12-381, SVDW on the BN curves. */
  hashToCurve(message: Uint8Array, options: HashOptions): Point<C, G>;
  /** RFC 9380's encode_to_curve: cheaper than `hashToCurve`, but not uniform on the group. */
  encodeToCurve(message: Uint8Array, options: HashOptions): Point<C, G>;
  /** RFC 9380's map_to_curve of a field element, then clear_cofactor, as in EIP-2537. */
  mapToCurve(element: Coordinate<G>): Point<C, G>;
}

function decodeOptions(format: unknown): DecodeOptions {
  if (format === undefined) return { formats: ['compressed', 'uncompressed'] };
  return { formats: [checkPointFormat(format)] };
}

/** @internal */
export function createPointGroup<C extends string, G extends GroupName>(
  group: RawGroup,
): PointGroup<C, G> {
  const wrap = (stored: Stored): Point<C, G> => new Point(group, stored);
  const unwrapAll = (points: unknown): Stored[] =>
    checkList(points, 'points', MAX_POINTS, (point, name, i) => unwrap(group, point, name, i));
  function unwrapTerms(points: unknown, scalars: unknown): [Stored[], Scalar[]] {
    const stored = unwrapAll(points);
    const weights = checkList(scalars, 'scalars', MAX_POINTS, (scalar, name, i) =>
      checkScalar(group.engine, scalar, name, i),
    );
    if (weights.length === stored.length) return [stored, weights];
    const message = `msm: ${stored.length} points, but ${weights.length} scalars`;
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  const fromBytes = (bytes: unknown, format: unknown): Point<C, G> =>
    wrap(decode(group, checkBytes(bytes, 'bytes'), decodeOptions(format)));
  const hash = (message: unknown, options: unknown, elements: 1 | 2): Point<C, G> =>
    wrap(hashMessages(group, [checkMessage(message)], createExpander(options), elements)[0]);
  let base: Point<C, G> | undefined;
  let zero: Point<C, G> | undefined;

  return Object.freeze<PointGroup<C, G>>({
    [Symbol.hasInstance]: instanceTest(group),
    get BASE() {
      return (base ??= wrap(group.generator()));
    },
    get ZERO() {
      return (zero ??= wrap(group.identity()));
    },
    fromAffine: (point) => wrap(fromAffine(group, point)),
    fromBytes,
    fromHex: (hex, format) => fromBytes(parseHex(hex), format),
    fromBytesMany(list, format) {
      const encodings = checkList(list, 'list', MAX_POINTS, checkBytes);
      return decodeList(group, encodings, decodeOptions(format)).map(wrap);
    },
    sum: (points) => wrap(group.sum(unwrapAll(points))),
    msm: (points, scalars) => wrap(group.msmVartime(...unwrapTerms(points, scalars))),
    msmSecret: (points, scalars) => wrap(group.msmSecret(...unwrapTerms(points, scalars))),
    hashToCurve: (message, options) => hash(message, options, 2),
    encodeToCurve: (message, options) => hash(message, options, 1),
    mapToCurve: (element) =>
      wrap(mapFieldElement(group, checkCoordinate(group, element, 'element'))),
  });
}
