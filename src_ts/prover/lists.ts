// One source serves both curves: their entry points pass these in.

import type { ScalarListMaker } from '../lists/fr-list.js';
import type { PointListMaker } from '../lists/point-list.js';
import type { Curve } from '../typed/curve.js';
import type { AnyCurve } from '../types.js';

export interface Lists {
  readonly curve: Curve;
  readonly FrList: ScalarListMaker;
  readonly G1List: PointListMaker<AnyCurve, 'G1'>;
  readonly G2List: PointListMaker<AnyCurve, 'G2'>;
}
