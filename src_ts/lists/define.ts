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

export function pointEngineOf(scalars: ScalarKind, modules: ModuleSources): Engine<PointListCore> {
  const { engine: leader } = scalars.curve;
  return (scalars.pointEngine = new Engine<PointListCore>(leader.params, modules, leader));
}

/** It does not name the engine for points, so that it brings no module into a bundle. */
export async function compileLists({ curve, engine, pointEngine }: ScalarKind): Promise<void> {
  await curve.engine.ready();
  await Promise.all([engine.ready(), pointEngine?.ready()]);
}

export function pointListsOf<C extends string, G extends GroupName>(
  name: G,
  engine: Engine<PointListCore>,
  scalars: ScalarKind,
): PointListMaker<C, G> {
  return definePointLists(new PointKind(engine, scalars.curve[name], name, scalars));
}
