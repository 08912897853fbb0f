// Reads snarkjs's proving key. The structure is checked first, then each point's range and curve.

import { MAX_POINTS } from '../checks.js';
import { PairkitError } from '../errors.js';
import type { Cursor } from '../groth16/cursor.js';
import type { PointList } from '../lists/point-list.js';
import type { G1Point, G2Point } from '../typed/point.js';
import type { AnyCurve } from '../types.js';
import type { Lists } from './lists.js';
import { readMatrices } from './matrix.js';
import type { Matrix, Shape } from './matrix.js';
import { blaming, broken, readSections, sizeOf, takePrime, takeRest } from './sections.js';

const OTHER_PROTOCOLS = new Map([
  [2, 'PLONK'],
  [10, 'FFLONK'],
]);
/** Each costs a subgroup test and its JSON when the key is loaded. */
const MAX_SIGNALS = 2 ** 20;

type G1List = PointList<AnyCurve, 'G1'>;
type G2List = PointList<AnyCurve, 'G2'>;

interface Sizes extends Shape {
  /** Wire 0 is the constant 1, and the public signals follow. */
  readonly signalCount: number;
}

export interface ProvingKey extends Sizes {
  readonly alpha: G1Point;
  readonly betaInG1: G1Point;
  readonly beta: G2Point;
  readonly gamma: G2Point;
  readonly deltaInG1: G1Point;
  readonly delta: G2Point;
  /** The verification key's `IC`. */
  readonly terms: readonly G1Point[];
  readonly matrices: readonly Matrix[];
  /** `a` and `b` have a point for each wire, `c` for each private wire, and `h` for each row. */
  readonly bases: { a: G1List; b: G2List; c: G1List; h: G1List };
  /** For each wire: does the list have a point other than infinity for it? */
  readonly isFinite: Readonly<Record<'a' | 'b' | 'c', Uint8Array>>;
}

function checkProtocol(section: Cursor): void {
  const id = section.count(4, 'the protocol');
  section.end('the protocol');
  if (id === 1) return;
  const message = `a key for ${OTHER_PROTOCOLS.get(id) ?? 'an unknown protocol'}, not for Groth16`;
  throw new PairkitError('INVALID_ARGUMENT', message);
}

function takeSizes(header: Cursor): Sizes {
  const take = (name: string, limit: number): number => {
    const count = header.count(4, 'the header');
    if (count <= limit) return count;
    throw new PairkitError('TOO_LARGE', `${count} ${name}, but the limit is ${limit}`);
  };
  const wireCount = take('wires', MAX_POINTS);
  const signalCount = take('public signals', MAX_SIGNALS);
  const rowCount = take('rows of constraints', MAX_POINTS);
  if (signalCount >= wireCount)
    throw broken(`${signalCount} public signals among ${wireCount} wires`);
  if (!Number.isInteger(Math.log2(rowCount))) throw broken(`${rowCount} rows is no power of two`);
  return { wireCount, signalCount, rowCount };
}

/** A guess from the first four bytes of each point, which is enough to estimate time. */
function markFinite(packed: Uint8Array, size: number, wireCount: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const marks = new Uint8Array(wireCount);
  const first = wireCount - packed.length / size;
  for (let i = first; i < wireCount; i++)
    marks[i] = view.getInt32((i - first) * size) === 0 ? 0 : 1;
  return marks;
}

export function readZkey(lists: Lists, bytes: Uint8Array): ProvingKey {
  const { params } = lists.curve;
  const sections = readSections(bytes, 'zkey');
  checkProtocol(sections(1, 'the protocol'));
  const header = sections(2, 'the header');
  takePrime(header, params, 'p');
  takePrime(header, params, 'r');
  const sizes = takeSizes(header);
  const { wireCount, signalCount, rowCount } = sizes;

  const [g1Bytes, g2Bytes] = [2 * sizeOf(params.p), 4 * sizeOf(params.p)];
  const inG1 = (packed: Uint8Array): G1List => lists.G1List.fromBytesUnchecked(packed, 'zkey');
  const inG2 = (packed: Uint8Array): G2List => lists.G2List.fromBytesUnchecked(packed, 'zkey');
  const takePoint = <P extends { is0(): boolean }>(
    name: string,
    size: number,
    read: (packed: Uint8Array) => { at(i: number): P },
  ): P => {
    const packed = header.take(size, 'the header');
    const point = blaming(name, () => read(packed).at(0));
    // With infinity as delta, a proof could not be blinded.
    if (point.is0()) throw broken(`${name}: expected a point other than infinity`);
    return point;
  };
  const headerPoints = {
    alpha: takePoint('alpha', g1Bytes, inG1),
    betaInG1: takePoint('beta in G1', g1Bytes, inG1),
    beta: takePoint('beta', g2Bytes, inG2),
    gamma: takePoint('gamma', g2Bytes, inG2),
    deltaInG1: takePoint('delta in G1', g1Bytes, inG1),
    delta: takePoint('delta', g2Bytes, inG2),
  };
  header.end('the header');

  /** Checks a section's length now, and reads it later. */
  const locate = <T>(id: number, name: string, length: number, read: (packed: Uint8Array) => T) => {
    const field = `the points ${name}`;
    const packed = takeRest(sections(id, field), length, field);
    return { packed, read: (): T => blaming(field, () => read(packed)) };
  };
  const terms = locate(3, 'IC', (signalCount + 1) * g1Bytes, (packed) => [...inG1(packed)]);
  const a = locate(5, 'A', wireCount * g1Bytes, inG1);
  const bInG1 = locate(6, 'B1', wireCount * g1Bytes, inG1);
  const b = locate(7, 'B2', wireCount * g2Bytes, inG2);
  const c = locate(8, 'C', (wireCount - signalCount - 1) * g1Bytes, inG1);
  const h = locate(9, 'H', rowCount * g1Bytes, inG1);

  const matrices = readMatrices(lists, sections(4, 'the coefficients'), sizes);
  // Only checked, since damage here speaks of damage elsewhere: blinding.ts does without them.
  bInG1.read();
  return {
    ...sizes,
    ...headerPoints,
    terms: terms.read(),
    matrices,
    bases: { a: a.read(), b: b.read(), c: c.read(), h: h.read() },
    isFinite: {
      a: markFinite(a.packed, g1Bytes, wireCount),
      b: markFinite(b.packed, g2Bytes, wireCount),
      c: markFinite(c.packed, g1Bytes, wireCount),
    },
  };
}
