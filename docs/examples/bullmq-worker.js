import { Buffer } from 'node:buffer';
import { Worker } from 'bullmq';
import { runTask } from 'pairkit/tasks';

const run = async ({ data }) =>
  Buffer.from(runTask(Buffer.from(data, 'base64'))).toString('base64');

// A task blocks its process, which cannot renew its lock meanwhile: keep this above the longest task.
const lockDuration = Number(process.env.LOCK_MS ?? 30_000);

const worker = new Worker('pairkit', run, {
  connection: { url: process.env.REDIS_URL },
  lockDuration,
  stalledInterval: lockDuration,
});
worker.on('active', ({ id }) => console.log(`task ${id}`));
