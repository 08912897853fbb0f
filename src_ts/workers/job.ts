// A job is a call of the pool, cut into tasks. The files in jobs/ make these.

import { bytesToHex } from '@noble/hashes/utils.js';
import { kindsOfMakers } from '../lists/packed-list.js';
import type { PointKind } from '../lists/point-list.js';
import type { ScalarKind } from '../lists/scalar-kind.js';
import { secureRandomBytes } from '../random.js';
import type { RawCurve } from '../raw/curve.js';
import type { AnyEngine } from '../raw/engine.js';
import { forEachRange } from '../raw/pieces.js';
import type { TaskName } from './tasks/all.js';

/** Constant data that a worker is sent once, and keeps until this object is collected. */
export interface Share {
  readonly id: string;
  readonly value: unknown;
}

export interface Task<Output = unknown> {
  readonly name: TaskName;
  readonly share?: Share;
  /** The one worker that may run it, since that has its share. By default, any. */
  readonly worker?: number;
  /** The tasks whose outputs it needs. */
  readonly after?: readonly Task<Output>[];
  /** If it works on one item of the caller's list: the index of that. */
  readonly item?: number;
  /** Called when its turn comes. It may give a promise. */
  input(outputOf: (task: Task<Output>) => Output): unknown;
}

/** The modules that a job's tasks run on. */
export interface Needs {
  readonly curve: RawCurve;
  readonly scalars?: AnyEngine;
  readonly points?: AnyEngine;
}

export interface Job<Result, Output = unknown> {
  readonly needs: Needs;
  /** A free worker takes the first that it can. */
  readonly tasks: readonly Task<Output>[];
  onStart?(): void;
  /** Sees each output as it comes. True means that the tasks after this one are not needed. */
  onOutput?(output: Output, task: Task<Output>): boolean;
  /** The outputs go to the caller, so each array gets a buffer of its own. Otherwise they are zeroed. */
  readonly isPublic?: boolean;
  /** Gets the outputs in order, up to the last that is needed. */
  finish(outputs: readonly Output[]): Result;
  /** Runs last, however the job ends. */
  cleanUp?(): void;
}

export const needsOf = (scalars: ScalarKind, points?: PointKind): Needs => ({
  curve: scalars.curve,
  scalars: scalars.engine,
  points: points?.engine,
});

/** Of `FrList`, and perhaps `G1List`. */
export function needsOfLists(makers: readonly object[]): Needs {
  const [scalars, points] = makers.map((maker) => kindsOfMakers.get(maker));
  return needsOf(scalars as ScalarKind, points as PointKind | undefined);
}

/** For a job that is true if each task is, and `isPossible`. */
export const allTrue = (
  isPossible: boolean,
): Pick<Job<boolean, boolean>, 'onOutput' | 'finish'> => ({
  onOutput: (answer) => !answer,
  finish: (answers) => isPossible && answers.every((answer) => answer === true),
});

export const randomId = (): string => bytesToHex(secureRandomBytes(16));

export const createShare = (value: unknown): Share => ({ id: randomId(), value });

const countParts = (total: number, workers: number, limit: number): number =>
  Math.min(total, workers * Math.ceil(total / (workers * limit)));

/** The length of the longest range of `cutEvenly`, and at least 1. */
export const evenLength = (total: number, workers: number, limit: number): number =>
  Math.ceil(total / countParts(total, workers, limit)) || 1;

/** Nearly equal ranges of at most `limit` items, and as many for each worker as there can be. */
export function cutEvenly(total: number, workers: number, limit = total): [number, number][] {
  const ranges: [number, number][] = [];
  const count = countParts(total, workers, limit);
  forEachRange(
    total,
    (offset) => Math.ceil((total - offset) / (count - ranges.length)),
    (offset, length) => ranges.push([offset, offset + length]),
  );
  return ranges;
}

/** Remembers a plan for each object and number of workers, for as long as the object lives. */
export function rememberPlans<Key extends object, Plan>(
  makePlan: (key: Key, workers: number) => Plan,
): (key: Key, workers: number) => Plan {
  const all = new WeakMap<Key, Plan[]>();
  return (key, workers) => {
    if (!all.has(key)) all.set(key, []);
    return (all.get(key)![workers] ??= makePlan(key, workers));
  };
}
