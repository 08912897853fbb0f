// Scalars on their way into the core, and the core's arithmetic on secret ones.

import { asBytes, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { modulo, writeInteger } from '../integers.js';
import type { Bytes, Scalar } from '../types.js';
import type { Address } from './abi.js';
import type { Arena } from './arena.js';
import type { AnyEngine, Engine } from './engine.js';

export function checkScalar(
  engine: AnyEngine,
  value: unknown,
  name: string,
  index?: number,
): Scalar {
  if (typeof value === 'bigint') return value;
  const bytes = asBytes(value);
  if (!bytes) throw wrongType(name, 'bigint or Uint8Array', value, index);
  if (bytes.length !== engine.scalarSize) {
    const message = `${name}: expected ${engine.scalarSize} bytes, got ${bytes.length}`;
    throw new PairkitError('INVALID_ARGUMENT', message, { index });
  }
  return bytes;
}

/** Writes checked scalars straight into the arena, so that no copy of a secret is left to wipe. */
export function putScalars(engine: AnyEngine, arena: Arena, scalars: readonly Scalar[]): Address {
  const size = engine.scalarSize;
  const start = arena.allocate(scalars.length * size);
  for (let i = 0, at = start; i < scalars.length; i++, at += size) {
    const scalar = scalars[i];
    if (typeof scalar !== 'bigint') arena.bytes.set(scalar, at);
    else writeInteger(arena.view, at, size, modulo(scalar, engine.params.r));
  }
  return start;
}

export type ScalarOperation = `scalar_${'add' | 'subtract' | 'multiply' | 'negate' | 'invert'}`;

/** Calls on scalars use under 2 KiB of the C stack. To wipe all of it would double their time. */
export const SCALAR_STACK_BYTES = 4096;

/** Arithmetic modulo r on checked scalars, in constant time. */
export function computeScalar(
  engine: Engine,
  operation: ScalarOperation,
  a: Scalar,
  b?: Scalar,
): Bytes {
  const size = engine.scalarSize;
  return engine.runAndWipe((core, arena) => {
    const at = putScalars(engine, arena, b === undefined ? [a] : [a, b]);
    if (core[operation](at, at, at + size) === 0) {
      throw new PairkitError('INVALID_ARGUMENT', '0 has no inverse modulo r');
    }
    return arena.read(at, size);
  }, SCALAR_STACK_BYTES);
}

/** A big-endian integer of any length, modulo r. */
export function reduceScalar(engine: Engine, bytes: Uint8Array): Bytes {
  return engine.runAndWipe((core, arena) => {
    const out = arena.allocate(engine.scalarSize);
    core.scalar_reduce(out, arena.put(bytes), bytes.length);
    return arena.read(out, engine.scalarSize);
  }, SCALAR_STACK_BYTES);
}

/** For each 32-bit x, the sum of coefficients[i] x^i modulo r. The coefficients are below r. */
export function evaluatePolynomial(
  engine: Engine,
  coefficients: readonly Uint8Array[],
  xs: readonly number[],
): Bytes[] {
  const size = engine.scalarSize;
  return engine.runAndWipe((core, arena) => {
    const [out, at] = [arena.allocate(size), arena.putList(coefficients, size)];
    return xs.map((x) => {
      core.scalar_polynomial(out, at, coefficients.length, x);
      return arena.read(out, size);
    });
  }, SCALAR_STACK_BYTES);
}
