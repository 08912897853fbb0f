// Secret scalars for the protocols: checking, making and forgetting them. They stay bytes.

import { sha256 } from '@noble/hashes/sha2.js';
import { checkBytes, checkMessage } from '../checks.js';
import { PairkitError } from '../errors.js';
import { secureRandomBytes } from '../random.js';
import type { Bytes } from '../types.js';
import type { Engine } from './engine.js';
import { SCALAR_STACK_BYTES } from './scalars.js';

const MIN_MATERIAL_BYTES = 32;

/** Gives `use` a function that marks an array, and zeroes all marked arrays afterwards. */
export function withSecrets<T>(use: (secret: <B extends Uint8Array>(bytes: B) => B) => T): T {
  const secrets: Uint8Array[] = [];
  try {
    return use((bytes) => (secrets.push(bytes), bytes));
  } finally {
    for (const bytes of secrets) bytes.fill(0);
  }
}

/** Is each from 1 to r - 1? Requires r's length. */
export function areSecretKeys(engine: Engine, scalars: readonly Uint8Array[]): boolean {
  return engine.runAndWipe(
    (core, arena) => scalars.every((scalar) => core.scalar_is_secret_key(arena.put(scalar))),
    SCALAR_STACK_BYTES,
  );
}

export function checkSecretKey(engine: Engine, value: unknown): Uint8Array {
  const key = checkBytes(value, 'secretKey');
  if (key.length !== engine.scalarSize || !areSecretKeys(engine, [key])) {
    const message = `secretKey: expected ${engine.scalarSize} big-endian bytes, from 1 to r - 1`;
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  return key;
}

export function checkKeyMaterial(value: unknown, name: string): Uint8Array {
  const material = checkMessage(value, name);
  if (material.length < MIN_MATERIAL_BYTES) {
    const message = `${name}: expected at least ${MIN_MATERIAL_BYTES} bytes`;
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  return material;
}

/** Random bytes, as many as a key has and at least 32. */
export function randomKeyMaterial(engine: Engine): Bytes {
  return secureRandomBytes(Math.max(MIN_MATERIAL_BYTES, engine.scalarSize));
}

/** Scalars from big-endian integers of `width` bytes, which `fill` writes one at a time. */
export function reduceScalars(
  engine: Engine,
  count: number,
  width: number,
  fill: (wide: Uint8Array, index: number) => void,
): Bytes[] {
  return withSecrets((secret) => {
    const all = secret(new Uint8Array(count * width));
    for (let i = 0; i < count; i++) fill(all.subarray(i * width, (i + 1) * width), i);
    return engine.runAndWipe((core, arena) => {
      const [out, start] = [arena.allocate(engine.scalarSize), arena.put(all)];
      return Array.from({ length: count }, (_, i) => {
        core.scalar_reduce(out, start + i * width, width);
        return arena.read(out, engine.scalarSize);
      });
    }, SCALAR_STACK_BYTES);
  });
}

/**
 * Uniform scalars, hashed from fresh randomness and from `context`. If the random source is known or
 * repeats itself, they are still as secret as the context, and new for each new context.
 */
export function randomScalars(
  engine: Engine,
  count: number,
  context: readonly Uint8Array[],
): Bytes[] {
  return withSecrets((secret) => {
    const seed = sha256.create().update(secret(randomKeyMaterial(engine)));
    for (const part of context) seed.update(part);
    // Each block is SHA-256(seed, count, counter).
    const input = secret(new Uint8Array(sha256.outputLen + 8));
    const view = new DataView(input.buffer);
    input.set(secret(seed.digest()));
    view.setUint32(sha256.outputLen, count);
    let counter = 0;
    // With 128 bits to spare, the bias modulo r is negligible.
    return reduceScalars(engine, count, engine.scalarSize + 16, (wide) => {
      for (let at = 0; at < wide.length; at += sha256.outputLen) {
        view.setUint32(sha256.outputLen + 4, counter++);
        const block = sha256(input);
        for (let i = 0; i < block.length && at + i < wide.length; i++) wide[at + i] = block[i];
        block.fill(0);
      }
    });
  });
}
