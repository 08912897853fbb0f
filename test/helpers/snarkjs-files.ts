// Writes .zkey and .wtns files, and takes them apart.

import { concatBytes } from '@noble/hashes/utils.js';
import type { Curve, Point } from 'pairkit';
import { forEachEntry, rowCountOf } from './circuits.js';
import type { Circuit } from './circuits.js';

export type Section = [id: number, content: Uint8Array];

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const fieldBytes = ({ params }: Curve): number => (params.name === 'bn254' ? 32 : 48);

export const words = (...values: number[]): Uint8Array =>
  new Uint8Array(Uint32Array.from(values).buffer);

function write(view: DataView, at: number, size: number, value: bigint): void {
  for (let i = 0; i < size; i += 8, value >>= 64n) view.setBigUint64(at + i, value, true);
}

export function littleEndian(values: readonly bigint[], size: number): Uint8Array {
  const bytes = new Uint8Array(values.length * size);
  const view = viewOf(bytes);
  values.forEach((value, i) => write(view, i * size, size, value));
  return bytes;
}

export function joinSections(kind: 'zkey' | 'wtns', sections: readonly Section[]): Uint8Array {
  const parts = sections.flatMap(([id, content]) => [words(id, content.length, 0), content]);
  const start = [new TextEncoder().encode(kind), words(kind === 'zkey' ? 1 : 2, sections.length)];
  return concatBytes(...start, ...parts);
}

export function splitSections(file: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (let at = 12; at < file.length; at += 12 + sections.at(-1)![1].length) {
    const [id, length] = [at, at + 4].map((offset) => viewOf(file).getUint32(offset, true));
    sections.push([id, Uint8Array.from(file.subarray(at + 12, at + 12 + length))]);
  }
  return sections;
}

/** Coordinates, real parts first, in Montgomery's form. */
export function encodeCoordinates(curve: Curve, coordinates: readonly bigint[]): Uint8Array {
  const size = fieldBytes(curve);
  return littleEndian(
    coordinates.map((value) => (value << BigInt(8 * size)) % curve.params.p),
    size,
  );
}

export function encodePoint(curve: Curve, point: Point): Uint8Array {
  const coordinates = Object.values(point.toAffine()).flatMap((value) =>
    typeof value === 'bigint' ? [value] : [value.c0, value.c1],
  );
  return encodeCoordinates(curve, coordinates);
}

export function writeWitness({ params }: Curve, witness: readonly bigint[]): Uint8Array {
  return joinSections('wtns', [
    [1, concatBytes(words(32), littleEndian([params.r], 32), words(witness.length))],
    [2, littleEndian(witness, 32)],
  ]);
}

function writeCoefficients(r: bigint, circuit: Circuit): Uint8Array {
  let count = 0;
  forEachEntry(circuit, (matrix) => (count += matrix < 2 ? 1 : 0));
  const bytes = new Uint8Array(4 + 44 * count);
  const view = viewOf(bytes);
  view.setUint32(0, count, true);
  let at = 4;
  forEachEntry(circuit, (matrix, row, wire, weight) => {
    if (matrix === 2) return;
    [matrix, row, wire].forEach((word, i) => view.setUint32(at + 4 * i, word, true));
    write(view, at + 12, 32, (weight << 512n) % r);
    at += 44;
  });
  return bytes;
}

/** The discrete logarithms of a key's points. */
export interface Logarithms extends Record<'alpha' | 'beta' | 'gamma' | 'delta', bigint> {
  readonly lists: Record<'terms' | 'a' | 'b' | 'c' | 'h', readonly bigint[]>;
}

export function writeZkey(curve: Curve, circuit: Circuit, logarithms: Logarithms): Uint8Array {
  const { G1, G2, params } = curve;
  const { alpha, beta, gamma, delta, lists } = logarithms;
  const size = fieldBytes(curve);
  // A logarithm that comes again costs only a copy.
  const encoder = (base: Point, pointBytes: number) => {
    const known = new Map<bigint, Uint8Array>();
    return (scalars: readonly bigint[]): Uint8Array => {
      const bytes = new Uint8Array(scalars.length * pointBytes);
      scalars.forEach((scalar, i) => {
        if (!known.has(scalar)) known.set(scalar, encodePoint(curve, base.multiply(scalar)));
        bytes.set(known.get(scalar)!, i * pointBytes);
      });
      return bytes;
    };
  };
  const [inG1, inG2] = [encoder(G1.BASE, 2 * size), encoder(G2.BASE, 4 * size)];
  const header = concatBytes(
    ...[words(size), littleEndian([params.p], size), words(32), littleEndian([params.r], 32)],
    words(circuit.witness.length, circuit.signalCount, rowCountOf(circuit)),
    ...[inG1([alpha, beta]), inG2([beta, gamma]), inG1([delta]), inG2([delta])],
  );
  const contents = [
    ...[words(1), header, inG1(lists.terms), writeCoefficients(params.r, circuit)],
    ...[inG1(lists.a), inG1(lists.b), inG2(lists.b), inG1(lists.c), inG1(lists.h)],
    new Uint8Array(68), // The circuit's hash, and a count of no contributions.
  ];
  return joinSections(
    'zkey',
    contents.map((content, i) => [i + 1, content]),
  );
}
