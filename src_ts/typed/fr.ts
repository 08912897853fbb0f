import { checkBytes, checkMessage } from '../checks.js';
import { PairkitError } from '../errors.js';
import { createExpander } from '../expand-message.js';
import { bytesToIntegers, modulo } from '../integers.js';
import { secureRandomBytes } from '../random.js';
import type { Engine } from '../raw/engine.js';
import { checkScalar, computeScalar, reduceScalar } from '../raw/scalars.js';
import type { ScalarOperation } from '../raw/scalars.js';
import type { Bytes, HashOptions, Scalar } from '../types.js';

/** A bigint if all operands are bigints, and bytes if one is bytes. */
export type ScalarResult<A, B = A> = [A | B] extends [bigint]
  ? bigint
  : A extends bigint
    ? B extends bigint
      ? bigint
      : Bytes
    : Bytes;

/**
 * Arithmetic modulo the group order r, with results from 0 to r - 1. Keep secrets as bytes: if an
 * operand is bytes, the core computes in constant time, wipes its memory and gives bytes. Bigints
 * alone give a bigint, and no `bigint` is handled in constant time.
 */
export interface ScalarField {
  /** The group order r. */
  readonly ORDER: bigint;
  /**
   * A uniform scalar from 1 to r - 1, from `crypto.getRandomValues`.
   * @throws `RANDOM_UNAVAILABLE`
   */
  random(): bigint;
  /** As `random`, but as bytes, for a secret. */
  randomBytes(): Bytes;
  /** The scalar modulo r, as big-endian bytes of r's length. */
  toBytes(scalar: Scalar): Bytes;
  /**
   * The integer in big-endian bytes of r's length.
   * @throws `INVALID_ENCODING` for another length, or for r and above
   */
  fromBytes(bytes: Uint8Array): bigint;
  /** RFC 9380's hash_to_field modulo r, with k = 128, of up to 1 GiB. */
  hash(message: Uint8Array, options: HashOptions): Bytes;
  /** a + b */
  add<A extends Scalar, B extends Scalar>(a: A, b: B): ScalarResult<A, B>;
  /** a - b */
  sub<A extends Scalar, B extends Scalar>(a: A, b: B): ScalarResult<A, B>;
  /** a b */
  mul<A extends Scalar, B extends Scalar>(a: A, b: B): ScalarResult<A, B>;
  /** -a */
  neg<A extends Scalar>(a: A): ScalarResult<A>;
  /**
   * 1 / a
   * @throws `INVALID_ARGUMENT` for a multiple of r
   */
  inv<A extends Scalar>(a: A): ScalarResult<A>;
}

/** @internal */
export function createScalarField(engine: Engine): ScalarField {
  const { scalarSize } = engine;
  const { r } = engine.params;
  /** RFC 9380's L. The 128 spare bits leave a bias below 2^-128. */
  const wideSize = scalarSize + 16;

  function reduceAndWipe(wide: Uint8Array): Bytes {
    try {
      return reduceScalar(engine, wide);
    } finally {
      wide.fill(0);
    }
  }

  function toBigintAndWipe(bytes: Uint8Array): bigint {
    const [integer] = bytesToIntegers(bytes, bytes.length);
    bytes.fill(0);
    return integer;
  }

  // These spare a division, for a value that is at most r away from its place.
  const lower = (value: bigint): bigint => (value < r ? value : value - r);
  const lift = (value: bigint): bigint => (value < 0n ? value + r : value);

  /** Two bigints take less time to combine than to convert. */
  const binary =
    (operation: ScalarOperation, combine: (a: bigint, b: bigint) => bigint) =>
    (a: unknown, b: unknown): Scalar =>
      typeof a === 'bigint' && typeof b === 'bigint'
        ? combine(modulo(a, r), modulo(b, r))
        : computeScalar(
            engine,
            operation,
            checkScalar(engine, a, 'a'),
            checkScalar(engine, b, 'b'),
          );

  const unary = (operation: ScalarOperation, a: unknown): Bytes =>
    computeScalar(engine, operation, checkScalar(engine, a, 'a'));

  return Object.freeze({
    ORDER: r,
    random: () => (toBigintAndWipe(secureRandomBytes(wideSize)) % (r - 1n)) + 1n,
    // The chance of 0 is 1 / r, far below that of guessing any secret.
    randomBytes: () => reduceAndWipe(secureRandomBytes(wideSize)),
    toBytes: (scalar) =>
      computeScalar(engine, 'scalar_add', checkScalar(engine, scalar, 'scalar'), 0n),
    fromBytes(input) {
      const bytes = checkBytes(input, 'bytes');
      const [integer] = bytes.length === scalarSize ? bytesToIntegers(bytes, scalarSize) : [r];
      if (integer < r) return integer;
      const message = `Fr: expected ${scalarSize} big-endian bytes of a number below r`;
      throw new PairkitError('INVALID_ENCODING', message);
    },
    hash(message, options) {
      const wide = new Uint8Array(wideSize);
      createExpander(options)(checkMessage(message), wide);
      return reduceAndWipe(wide);
    },
    add: binary('scalar_add', (a, b) => lower(a + b)),
    sub: binary('scalar_subtract', (a, b) => lift(a - b)),
    mul: binary('scalar_multiply', (a, b) => (a * b) % r),
    neg: (a: unknown) => (typeof a === 'bigint' ? modulo(-a, r) : unary('scalar_negate', a)),
    inv(a: unknown) {
      const inverse = unary('scalar_invert', a);
      return typeof a === 'bigint' ? toBigintAndWipe(inverse) : inverse;
    },
  } as ScalarField);
}
