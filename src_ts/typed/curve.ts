import { BACKENDS } from '../backends.js';
import { checkChoice, checkObject, FROM_ANOTHER_COPY, wrongType } from '../checks.js';
import { createRawCurve } from '../raw/curve.js';
import type { RawCurve } from '../raw/curve.js';
import type { ModuleSources } from '../raw/load.js';
import type { AnyCurve, Backend, CurveParams } from '../types.js';
import { createScalarField } from './fr.js';
import type { ScalarField } from './fr.js';
import { createGTGroup } from './gt.js';
import type { GTGroup } from './gt.js';
import { createMillerProductReader } from './miller-product.js';
import type { MillerProductReader } from './miller-product.js';
import { createPairings } from './pairings.js';
import type { Pairings } from './pairings.js';
import { createPointGroup } from './point-group.js';
import type { PointGroup } from './point-group.js';

export interface ReadyFunction {
  /**
   * Optional: compiles the curve's module without blocking. Otherwise the first use does it.
   * @param options.backend Forces a module, for tests and benchmarks. Await it before first use.
   * @throws `WASM_UNAVAILABLE`, or `INVALID_ARGUMENT` if the other backend is already in use
   */
  (options?: { readonly backend?: Backend }): Promise<void>;
}

export interface BackendFunction {
  /** The module in use, loading it if need be. `'relaxed-simd'` needs a true fused multiply-add. */
  (): Backend;
}

/** What every curve's entry point exports, so that `import * as curve` gives one. */
export interface Curve<C extends string = AnyCurve> extends Pairings<C> {
  /** The numbers that define the curve. */
  readonly params: CurveParams<C>;
  /** Makes points on the curve over Fp. As a type, such a point. */
  readonly G1: PointGroup<C, 'G1'>;
  /** Makes points on the twist over Fp2. As a type, such a point. */
  readonly G2: PointGroup<C, 'G2'>;
  /** Makes the values of pairings. As a type, such a value. */
  readonly GT: GTGroup<C>;
  /** Reads the results of `millerLoop`. As a type, such a result. */
  readonly MillerProduct: MillerProductReader<C>;
  /** Arithmetic on scalars. */
  readonly Fr: ScalarField;
  readonly ready: ReadyFunction;
  readonly backend: BackendFunction;
}

/** Keyed by `G1`, since a module namespace is another object than the one made here. */
const rawCurves = new WeakMap<object, RawCurve>();

/**
 * The raw layer of a public curve, for the protocols that are built on it.
 * @internal
 */
export function rawCurveOf(curve: unknown): RawCurve {
  const { G1 } = checkObject(curve, 'curve');
  const raw = rawCurves.get(G1 as object);
  if (raw) return raw;
  if ('fromBytesMany' in Object(G1)) throw new TypeError(`curve: it is ${FROM_ANOTHER_COPY}`);
  throw wrongType('curve', "a curve, as the whole module 'pairkit/bn254' is", curve);
}

/**
 * Compiles nothing.
 * @internal
 */
export function defineCurve<C extends string>(
  params: CurveParams<C>,
  modules: ModuleSources,
): Curve<C> {
  const raw = createRawCurve(Object.freeze(params), modules);
  const curve: Curve<C> = {
    params,
    G1: createPointGroup(raw.G1),
    G2: createPointGroup(raw.G2),
    GT: createGTGroup(raw.GT),
    MillerProduct: createMillerProductReader(raw.millerProduct),
    Fr: createScalarField(raw.engine),
    ...createPairings(raw),
    async ready(options = {}) {
      const { backend } = checkObject(options, 'options');
      await raw.engine.ready(
        backend === undefined ? undefined : checkChoice(backend, 'backend', BACKENDS),
      );
    },
    backend: () => raw.engine.backend,
  };
  rawCurves.set(curve.G1, raw);
  return curve;
}
