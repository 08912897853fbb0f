// What a pool and a worker say to each other. Both messages travel as the bytes of wire.ts.

import { isInvalidData, PairkitError } from '../errors.js';
import type { ErrorCode } from '../errors.js';
import type { TaskName } from './tasks/all.js';

/** The build supplies it. */
declare const PAIRKIT_VERSION: string;

/** Tasks hold values in the core's own forms, which may change with each release. */
export const VERSION: string = PAIRKIT_VERSION;

export interface Request {
  readonly version: string;
  /** Random, and repeated in the reply, so that no other task's answer can pass for this one's. */
  readonly id: string;
  readonly name: TaskName;
  readonly curve: string;
  readonly input: unknown;
  readonly shareId?: string;
  /** Left out once the worker should have it. */
  readonly share?: unknown;
}

interface Failure {
  readonly code?: ErrorCode;
  readonly message: string;
  readonly index?: number;
}

/** It has one of the optional fields. */
export interface Reply {
  readonly id: string;
  readonly output?: unknown;
  readonly failure?: Failure;
  readonly lacksShare?: true;
}

export function writeFailure(error: unknown): Failure {
  if (error instanceof PairkitError) {
    return { code: error.code, message: error.message, index: error.index };
  }
  // Engines differ in the type of this error.
  const isMemory = /allocation failed|out of memory/i.test(String(error));
  return { code: isMemory ? 'OUT_OF_MEMORY' : undefined, message: String(error) };
}

export function workerFailed(reason: string, cause?: unknown): PairkitError {
  return new PairkitError('WORKER_FAILED', `a worker failed: ${reason}`, { cause });
}

/** If the task worked on one `item` of a list, an error in its data gets that index. */
export function readFailure({ code, message, index }: Failure, item?: number): PairkitError {
  if (!code) return workerFailed(message);
  const reason = message.replace(` (at index ${index})`, '');
  const error = new PairkitError(code, reason, { index });
  if (item === undefined || !(isInvalidData(error) || code === 'INVALID_ARGUMENT')) return error;
  const inner = index === undefined ? '' : `, at its position ${index}`;
  return new PairkitError(code, reason + inner, { index: item, cause: error });
}
