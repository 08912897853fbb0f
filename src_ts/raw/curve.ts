import type { CurveParams } from '../types.js';
import type { Core } from './abi.js';
import { Engine } from './engine.js';
import { Kind, RawGroup } from './group.js';
import type { ModuleSources } from './load.js';

/** A curve below the typed classes: its module, and its kinds of stored values. */
export interface RawCurve {
  readonly engine: Engine;
  readonly G1: RawGroup;
  readonly G2: RawGroup;
  readonly GT: RawGroup;
  /** Nonzero elements of Fp12, which may only be multiplied, encoded or finally exponentiated. */
  readonly millerProduct: RawGroup;
  readonly prepared: Kind<Engine>;
}

const curves = new WeakMap<Engine, RawCurve>();

export function createRawCurve(params: CurveParams, sources: ModuleSources): RawCurve {
  const engine = new Engine<Core>(params, sources);
  const curve = {
    engine,
    G1: new RawGroup(engine, 'G1'),
    G2: new RawGroup(engine, 'G2'),
    GT: new RawGroup(engine, 'GT'),
    millerProduct: new RawGroup(engine, 'GT', 'MillerProduct'),
    prepared: new Kind(engine, 'PreparedG2'),
  };
  curves.set(engine, curve);
  return curve;
}

export function curveOfKind(kind: Kind<Engine>): RawCurve {
  return curves.get(kind.engine)!;
}
