// Puts a setting together from its parameters and its module. Nothing is compiled yet.

import { Engine } from '../raw/engine.js';
import type { ModuleSources } from '../raw/load.js';
import { unwrap } from '../typed/value.js';
import { defineBls } from './bls.js';
import { defineGroups } from './groups.js';
import type { Groups } from './groups.js';
import type { Degenerates, Genus2Setting, Jacobian, Setting } from './types.js';
import { Element } from './values.js';

interface Params<S extends string> {
  readonly name: S;
  /** The characteristic. */
  readonly p: bigint;
  readonly embeddingDegree: number;
  readonly r: bigint;
  readonly cofactor: bigint;
}

function subgroupOf<S extends string>(params: Params<S>, sources: ModuleSources): Groups<S> {
  return defineGroups(new Engine(params, sources), params.r);
}

function settingOn<S extends string>(params: Params<S>, { points, common }: Groups<S>): Setting<S> {
  const { name, embeddingDegree, cofactor } = params;
  const ready = (): Promise<void> => points.engine.ready('simd128');
  return { name, embeddingDegree, cofactor, ...common, bls: defineBls(points, 'BLS'), ready };
}

function genus2On<S extends string>(params: Params<S>, subgroup: Groups<S>): Genus2Setting<S> {
  const { points } = subgroup;
  const whole = defineGroups<`${S} Jacobian`>(
    points.engine,
    params.r * params.cofactor,
    'Jacobian ',
  );
  return {
    ...settingOn(params, subgroup),
    pairingShort: subgroup.pairWith('short'),
    bls2: defineBls(points, 'BLS-2'),
    bls3: defineBls(points, 'BLS-3'),
    jacobian: Object.freeze<Jacobian<S>>({
      ...whole.common,
      pairingShort: whole.pairWith('short'),
      hashToDegenerate: whole.hashTo('degenerate'),
      embed: (element) => new Element(whole.points, unwrap(points, element, 'element')),
    }),
  };
}

export function defineElliptic<S extends string>(
  params: Params<S>,
  sources: ModuleSources,
): Setting<S> {
  return Object.freeze(settingOn(params, subgroupOf(params, sources)));
}

export function defineGenus2<S extends string>(
  params: Params<S>,
  sources: ModuleSources,
): Genus2Setting<S> {
  return Object.freeze(genus2On(params, subgroupOf(params, sources)));
}

/** For a cofactor so small that trying one degenerate divisor after another finds the subgroup. */
export function defineGenus2WithDegenerates<S extends string>(
  params: Params<S>,
  sources: ModuleSources,
): Genus2Setting<S> & Degenerates<S> {
  const subgroup = subgroupOf(params, sources);
  const hashToDegenerate = subgroup.hashTo('degenerateInSubgroup');
  return Object.freeze({ ...genus2On(params, subgroup), hashToDegenerate });
}
