import { kindsOfMakers } from '../../lists/packed-list.js';
import { PointList } from '../../lists/point-list.js';
import type { PointKind } from '../../lists/point-list.js';
import type { Lists } from '../../prover/lists.js';
import type { GroupName } from '../../types.js';

/** A curve in a worker. */
export type Tools = Lists;

/** A worker's half of a job. Inputs, shares and outputs are trees of plain data and bytes. */
export interface Handler<Input = unknown, Output = unknown, Share = unknown, Loaded = unknown> {
  /** Runs once for each share. */
  load?(tools: Tools, share: Share): Loaded;
  run(tools: Tools, input: Input, share: Loaded): Output;
}

/** A list of points as it lies in memory. */
export interface SentPoints {
  readonly group: GroupName;
  readonly packed: Uint8Array;
}

export function sendPoints(list: PointList): SentPoints {
  const { kind, packed } = PointList.partsOf(list)!;
  return { group: kind.group === kind.scalars.curve.G1 ? 'G1' : 'G2', packed };
}

export function receivePoints(tools: Tools, { group, packed }: SentPoints): PointList {
  const kind = kindsOfMakers.get(tools[`${group}List`]) as PointKind;
  return new PointList(kind, { packed, isChecked: false });
}
