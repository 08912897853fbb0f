/** Packed lists of scalars and points on bn254, for FFTs and long sums of multiples. */

import pointModules from 'wasm:bn254-points';
import scalarModules from 'wasm:bn254-scalars';
import { compileLists, pointEngineOf, pointListsOf, scalarKindOf } from '../../lists/define.js';
import { defineScalarLists } from '../../lists/fr-list.js';
import type { ScalarList } from '../../lists/fr-list.js';
import type { PointList } from '../../lists/point-list.js';
import { G1 } from '../bn254.js';

const scalars = /* @__PURE__ */ scalarKindOf(G1, scalarModules, 5n);
const points = /* @__PURE__ */ pointEngineOf(scalars, pointModules);

/** Makes lists of scalars. As a type, such a list. */
export const FrList = /* @__PURE__ */ defineScalarLists<'bn254'>(scalars);
/** Makes lists of points of G1. As a type, such a list. */
export const G1List = /* @__PURE__ */ pointListsOf<'bn254', 'G1'>('G1', points, scalars);
/** Makes lists of points of G2. As a type, such a list. */
export const G2List = /* @__PURE__ */ pointListsOf<'bn254', 'G2'>('G2', points, scalars);

/** Optional: compiles the curve's module and those of its lists without blocking. */
export function ready(): Promise<void> {
  return compileLists(scalars);
}

export type FrList = ScalarList<'bn254'>;
export type G1List = PointList<'bn254', 'G1'>;
export type G2List = PointList<'bn254', 'G2'>;
export type {
  CosetFftOptions,
  ScalarList,
  ScalarListMaker,
  SparseMatrix,
} from '../../lists/fr-list.js';
export type { PointList, PointListMaker } from '../../lists/point-list.js';
export type { FftOptions } from '../../lists/scalar-kind.js';
