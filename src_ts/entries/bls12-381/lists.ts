/** Packed lists of scalars and points on BLS12-381, for FFTs and long sums of multiples. */

import pointModules from 'wasm:bls12-381-points';
import scalarModules from 'wasm:bls12-381-scalars';
import { compileLists, pointEngineOf, pointListsOf, scalarKindOf } from '../../lists/define.js';
import { defineScalarLists } from '../../lists/fr-list.js';
import type { ScalarList } from '../../lists/fr-list.js';
import type { PointList } from '../../lists/point-list.js';
import { G1 } from '../bls12-381.js';

const scalars = /* @__PURE__ */ scalarKindOf(G1, scalarModules, 7n);
const points = /* @__PURE__ */ pointEngineOf(scalars, pointModules);

/** Makes lists of scalars. As a type, such a list. */
export const FrList = /* @__PURE__ */ defineScalarLists<'bls12-381'>(scalars);
/** Makes lists of points of G1. As a type, such a list. */
export const G1List = /* @__PURE__ */ pointListsOf<'bls12-381', 'G1'>('G1', points, scalars);
/** Makes lists of points of G2. As a type, such a list. */
export const G2List = /* @__PURE__ */ pointListsOf<'bls12-381', 'G2'>('G2', points, scalars);

/** Optional: compiles the curve's module and those of its lists without blocking. */
export function ready(): Promise<void> {
  return compileLists(scalars);
}

export type FrList = ScalarList<'bls12-381'>;
export type G1List = PointList<'bls12-381', 'G1'>;
export type G2List = PointList<'bls12-381', 'G2'>;
export type {
  CosetFftOptions,
  ScalarList,
  ScalarListMaker,
  SparseMatrix,
} from '../../lists/fr-list.js';
export type { PointList, PointListMaker } from '../../lists/point-list.js';
export type { FftOptions } from '../../lists/scalar-kind.js';
