// The points of Ethereum's KZG ceremony of 2023, from trusted_setup.txt of ethereum/c-kzg-4844.
// scripts/ceremony.ts checks them and writes the files here: on each line, one compressed point in
// base64, which gzips to almost the size of its bytes.

import { G2 } from '../../entries/bls12-381.js';
import { FrList, G1List } from '../../entries/bls12-381/lists.js';
import { PointList } from '../../lists/point-list.js';
import type { Bytes } from '../../types.js';
import { lagrangePointsOf } from '../blob-proving.js';
import { fk20PointsOf } from '../fk20.js';
import type { PortableSetup } from '../portable.js';
import { lazy } from '../setup.js';
import type { CellKey, G2Power } from '../setup.js';
import fk20Text from './fk20.txt';
import g2Text from './g2.txt';
import lagrangeText from './lagrange.txt';
import monomialsText from './monomials.txt';

function decode(base64: string): Bytes {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

const listOf = (text: string): G1List =>
  PointList.vouchFor(G1List.fromBytesUnchecked(decode(text)));
const g2Bytes = (line: number): Bytes => decode(g2Text).subarray(96 * line, 96 * (line + 1));
const g2Power = (line: number): G2Power => lazy(() => G2.fromBytes(g2Bytes(line)).prepare());

export const tau = /* @__PURE__ */ g2Power(0);
export const lagrange = /* @__PURE__ */ lagrangePointsOf(() => listOf(lagrangeText));
export const fk20 = /* @__PURE__ */ fk20PointsOf(() => listOf(fk20Text));
export const cellKey: CellKey = {
  monomials: /* @__PURE__ */ lazy(() => listOf(monomialsText)),
  tauTo64: /* @__PURE__ */ g2Power(1),
};

// The same four parts for a pool, whose workers decode them.
export const portableTau: PortableSetup = {
  lists: [FrList],
  bytes: () => ({ tau: g2Bytes(0) }),
};
export const portableLagrange: PortableSetup = {
  lists: [FrList, G1List],
  bytes: () => ({ lagrange: decode(lagrangeText) }),
};
export const portableFk20: PortableSetup = {
  lists: [FrList, G1List],
  bytes: () => ({ fk20: decode(fk20Text) }),
};
export const portableCellKey: PortableSetup = {
  lists: [FrList, G1List],
  bytes: () => ({ monomials: decode(monomialsText), tauTo64: g2Bytes(1) }),
};
