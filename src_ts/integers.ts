// Big-endian integers. These move 64 bits a step, which is several times as fast as going through
// hex text: a multi-scalar multiplication converts one scalar for every few microseconds of work.

import type { Bytes } from './types.js';

export function bitLength(value: bigint): number {
  return value.toString(2).length;
}

/** The representative from 0 to modulus - 1. */
export function modulo(value: bigint, modulus: bigint): bigint {
  if (value >= 0n && value < modulus) return value;
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}

/** Requires 0 <= value < 256^length. */
export function writeInteger(view: DataView, at: number, length: number, value: bigint): void {
  let left = length;
  for (; left >= 8; left -= 8, value >>= 64n) view.setBigUint64(at + left - 8, value);
  for (; left > 0; left--, value >>= 8n) view.setUint8(at + left - 1, Number(value));
}

/** Lays out integers of `length` bytes each, one after the other. */
export function integersToBytes(values: readonly bigint[], length: number): Bytes {
  const view = new DataView(new ArrayBuffer(values.length * length));
  values.forEach((value, index) => writeInteger(view, index * length, length, value));
  return new Uint8Array(view.buffer);
}

/** Splits bytes into integers of `length` bytes each. */
export function bytesToIntegers(bytes: Uint8Array, length: number): bigint[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values: bigint[] = [];
  for (let at = 0, end = length; end <= bytes.length; end += length) {
    let value = 0n;
    for (; at + 8 <= end; at += 8) value = (value << 64n) | view.getBigUint64(at);
    for (; at < end; at++) value = (value << 8n) | BigInt(view.getUint8(at));
    values.push(value);
  }
  return values;
}
