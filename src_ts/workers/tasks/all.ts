import { checkBatch } from './batch.js';
import { callKzg } from './blobs.js';
import { multiplyPairs } from './pairs.js';
import { provePart } from './proof.js';
import { sumMultiples } from './sum.js';

export const TASKS = { callKzg, checkBatch, multiplyPairs, provePart, sumMultiples };

export type TaskName = keyof typeof TASKS;
