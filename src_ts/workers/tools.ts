// A worker's curves. In a pool's thread, they get their modules from modules.ts.

import * as bls12381 from '../entries/bls12-381.js';
import * as bls12381Lists from '../entries/bls12-381/lists.js';
import * as bn254 from '../entries/bn254.js';
import * as bn254Lists from '../entries/bn254/lists.js';
import * as bn254n from '../entries/bn254n.js';
import * as bn256 from '../entries/bn256.js';
import * as bn446 from '../entries/bn446.js';
import * as bn638 from '../entries/bn638.js';
import type { Tools } from './tasks/handler.js';

// A spread of a module would make every user's bundle keep all its lists.
const TOOLS: readonly (Pick<Tools, 'curve'> & Partial<Tools>)[] = [
  {
    curve: bls12381,
    FrList: bls12381Lists.FrList,
    G1List: bls12381Lists.G1List,
    G2List: bls12381Lists.G2List,
  },
  { curve: bn254, FrList: bn254Lists.FrList, G1List: bn254Lists.G1List, G2List: bn254Lists.G2List },
  ...[bn254n, bn256, bn446, bn638].map((curve) => ({ curve })),
];

/** Only a curve that has lists gets tasks that use them. */
export const toolsOf = (name: string): Tools =>
  TOOLS.find(({ curve }) => curve.params.name === name) as Tools;
