// A tree of plain data as bytes: the length of its JSON, that JSON in ASCII, and then its byte
// arrays, each at a multiple of 4. In the JSON, { "#": n } stands for the next array of n bytes, and
// { "!": text } for a number that JSON lacks.

import type { Bytes } from '../types.js';

export interface Packet {
  readonly bytes: Bytes;
  /** The packet is whole once each of these has run. None takes long. */
  readonly steps: readonly (() => void)[];
}

const STEP_BYTES = 1 << 21;

const padded = (length: number): number => 4 * Math.ceil(length / 4);

/** A copy of a tree, with `replace` of each byte array in its place. */
export function mapBytes(tree: unknown, replace: (bytes: Uint8Array) => unknown): unknown {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (ArrayBuffer.isView(tree)) return replace(tree as Uint8Array);
  if (Array.isArray(tree)) return tree.map((item) => mapBytes(item, replace));
  return Object.fromEntries(Object.entries(tree).map(([k, v]) => [k, mapBytes(v, replace)]));
}

export function startPacket(tree: unknown): Packet {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(
    mapBytes(tree, (array) => (arrays.push(array), { '#': array.length })),
    (_, value) => (typeof value === 'number' && !isFinite(value) ? { '!': `${value}` } : value),
  ).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  let end = 4 + padded(json.length);
  const bytes = new Uint8Array(arrays.reduce((sum, { length }) => sum + padded(length), end));
  new DataView(bytes.buffer).setUint32(0, json.length);
  for (let i = 0; i < json.length; i++) bytes[4 + i] = json.charCodeAt(i);

  const steps: (() => void)[] = [];
  for (const array of arrays) {
    const at = end;
    end += padded(array.length);
    if (end <= STEP_BYTES) bytes.set(array, at);
    else {
      for (let from = 0; from < array.length; from += STEP_BYTES) {
        steps.push(() => bytes.set(array.subarray(from, from + STEP_BYTES), at + from));
      }
    }
  }
  return { bytes, steps };
}

export function pack(tree: unknown): Bytes {
  const { bytes, steps } = startPacket(tree);
  for (const step of steps) step();
  return bytes;
}

/** The tree's arrays are views of `bytes`. Gives nothing unless those are one whole packet. */
export function unpack(bytes: Uint8Array): unknown {
  if (bytes.length < 4) return undefined;
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  let end = 4 + padded(length);
  if (end > bytes.length) return undefined;
  let json = '';
  for (let at = 4; at < 4 + length; at++) json += String.fromCharCode(bytes[at]);
  try {
    const tree = JSON.parse(json, (_, value) => {
      if (value?.['!']) return Number(value['!']);
      if (typeof value?.['#'] !== 'number') return value;
      const at = end;
      end += padded(value['#']);
      return bytes.subarray(at, at + value['#']);
    });
    return end === bytes.length ? tree : undefined;
  } catch {
    return undefined;
  }
}
