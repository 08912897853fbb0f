// A curve's lists of scalars below the typed class: lone scalars, and the roots of unity.

import { checkObject } from '../checks.js';
import { PairkitError } from '../errors.js';
import { bytesToIntegers, modulo, writeInteger } from '../integers.js';
import type { RawCurve } from '../raw/curve.js';
import { Engine } from '../raw/engine.js';
import type { AnyEngine } from '../raw/engine.js';
import type { ModuleSources } from '../raw/load.js';
import { areEqual } from '../raw/packed.js';
import type { Packed, Transform } from '../raw/packed.js';
import { RawScalarLists, SCALAR_SIZE } from '../raw/scalar-lists.js';
import { checkScalar, reduceScalar } from '../raw/scalars.js';
import type { Scalar } from '../types.js';
import { bitsOf, checkInteger } from './packed-list.js';
import type { ListKind } from './packed-list.js';

export interface FftOptions {
  /**
   * A root of unity whose order is the transform's length n. By default g^((r - 1)/n), where g is 7
   * on BLS12-381, as in Ethereum, and 5 on bn254, as in snarkjs and gnark.
   */
  readonly root?: Scalar;
  /** Makes this many transforms at once. Item k belongs to transform k modulo this number. */
  readonly interleaved?: number;
}

/** Those of a root and of its order. */
type Inverses = Pick<Transform, 'root' | 'scale'>;

/** A root of unity. Finding, checking or inverting it costs more than a short FFT. */
interface Root {
  readonly packed: Packed;
  inverses?: Inverses;
}

/** @internal */
export class ScalarKind extends RawScalarLists implements ListKind {
  readonly size = SCALAR_SIZE;
  readonly limit = 2 ** 24;
  readonly curve: RawCurve;
  /** Missing in a bundle without lists of points. */
  pointEngine?: AnyEngine;
  readonly #generator: bigint;
  /** By the binary logarithm of their order: the default roots, and the last that a caller gave. */
  readonly #roots: Root[] = [];
  readonly #givenRoots: Root[] = [];

  /** `generator` generates the multiplicative group modulo r. */
  constructor(curve: RawCurve, modules: ModuleSources, generator: bigint) {
    super(new Engine(curve.engine.params, modules, curve.engine), 'FrList');
    this.curve = curve;
    this.#generator = generator;
  }

  /** A copy, so that wiping one list leaves the others. */
  part(view: Packed): Packed {
    return view.slice();
  }

  /** Takes checked scalars modulo r. */
  pack(scalars: readonly Scalar[]): Packed {
    const { r } = this.engine.params;
    const topOfOrder = Number(r >> BigInt(8 * SCALAR_SIZE - 8));
    const packed = new Uint8Array(scalars.length * SCALAR_SIZE);
    const view = new DataView(packed.buffer);
    scalars.forEach((scalar, i) => {
      const at = i * SCALAR_SIZE;
      if (typeof scalar === 'bigint') return writeInteger(view, at, SCALAR_SIZE, modulo(scalar, r));
      packed.set(scalar, at);
      if (packed[at] < topOfOrder) return;
      const reduced = reduceScalar(this.curve.engine, scalar);
      packed.set(reduced, at);
      reduced.fill(0);
    });
    return packed;
  }

  /** A user's scalar as a list of one. */
  lone(value: unknown, name: string): Packed {
    return this.pack([checkScalar(this.curve.engine, value, name)]);
  }

  checkItem(value: unknown, name: string, index: number): Scalar {
    return checkScalar(this.curve.engine, value, name, index);
  }

  /** For a list of one. */
  toBigint(scalar: Uint8Array): bigint {
    return bytesToIntegers(scalar, SCALAR_SIZE)[0];
  }

  #root(bits: number): Root {
    return (this.#roots[bits] ??= {
      packed: this.power(this.pack([this.#generator]), (this.engine.params.r - 1n) >> BigInt(bits)),
    });
  }

  #checkRoot(value: unknown, bits: number): Root {
    const packed = this.lone(value, 'root');
    const known = this.#givenRoots[bits];
    if (known && areEqual(known.packed, packed)) return known;
    const [exponent, expected] = bits
      ? [1n << BigInt(bits - 1), this.engine.params.r - 1n]
      : [1n, 1n];
    if (this.toBigint(this.power(packed, exponent)) !== expected) {
      throw new PairkitError('INVALID_ARGUMENT', `root: its order is not ${2 ** bits}`);
    }
    return (this.#givenRoots[bits] = { packed });
  }

  #inversesOf({ packed }: Root, bits: number): Inverses {
    const both = this.invert(this.pack([this.toBigint(packed), 1n << BigInt(bits)]));
    return { root: both.subarray(0, SCALAR_SIZE), scale: both.subarray(SCALAR_SIZE) };
  }

  /** Checks the `FftOptions` for a list of scalars or of points. */
  planTransform(name: 'fft' | 'ifft', length: number, options: unknown): Transform {
    const { root: given, interleaved = 1 } = checkObject(options, 'options');
    const ways = checkInteger(interleaved, 'interleaved');
    if (ways < 1 || length % ways !== 0) {
      const message = `interleaved: ${ways} is no divisor of the length ${length}`;
      throw new PairkitError('INVALID_ARGUMENT', message);
    }
    const bits = bitsOf(
      length / ways,
      ways === 1 ? name : `${name}, in each of ${ways} transforms`,
    );
    const root = given === undefined ? this.#root(bits) : this.#checkRoot(given, bits);
    if (name === 'fft') return { bits, ways, root: root.packed };
    const inverses = (root.inverses ??= this.#inversesOf(root, bits));
    return { bits, ways, root: inverses.root, scale: inverses.scale };
  }
}
