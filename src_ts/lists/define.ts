// Puts a curve's lists together. The entry points mark these calls as pure, so that a bundle with
// only scalars leaves out the module for points.

import { Engine } from '../raw/engine.js';
import type { PointListCore } from '../raw/abi.js';
import type { ModuleSources } from '../raw/load.js';
import { rawCurveOf } from '../typed/curve.js';
import type { GroupName } from '../types.js';
import { definePointLists, PointKind } from './point-list.js';
import type { PointListMaker } from './point-list.js';
import { ScalarKind } from './scalar-kind.js';

export function scalarKindOf(G1: unknown, modules: ModuleSources, generator: bigint): ScalarKind {
  return new ScalarKind(rawCurveOf({ G1 }), modules, generator);
}

export function pointEngineOf(
  { curve }: ScalarKind,
  modules: ModuleSources,
): Engine<PointListCore> {
  return new Engine(curve.engine.params, modules, curve.engine);
}

export function pointListsOf<C extends string, G extends GroupName>(
  name: G,
  engine: Engine<PointListCore>,
  scalars: ScalarKind,
): PointListMaker<C, G> {
  return definePointLists(new PointKind(engine, scalars.curve[name], name, scalars));
}
