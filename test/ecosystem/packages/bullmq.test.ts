// The example's pool and two of its workers, as three processes on a Redis server of the test's own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Queue } from 'bullmq';
import { expect, vi } from 'vitest';
import { expectStatedOutput } from '../../helpers/examples.js';
import { temporaryFolder } from '../../helpers/node.js';
import { findProgram } from '../../helpers/programs.js';
import { testThatNeeds } from '../../helpers/requirements.js';
import { example } from '../helpers/project.js';

const redis = findProgram('PAIRKIT_REDIS', ['redis-server', 'valkey-server']);
const redisTest = testThatNeeds(
  redis,
  'no Redis or Valkey found; put it on PATH or set PAIRKIT_REDIS to the program',
);

/** Runs a program until the test ends, and gives it with the lines that it prints. */
function start({ onTestFinished }, program, args, cwd) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  return { child, lines: createInterface(child.stdout) };
}

async function startRedis(context) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  const { lines } = start(context, redis, args, temporaryFolder(context));
  for await (const line of lines) {
    if (line.includes('Ready to accept connections')) return `redis://127.0.0.1:${port}`;
  }
  throw new Error('Redis did not start');
}

redisTest('two processes verify a batch, and one is killed in a task', async (context) => {
  const url = await startRedis(context);
  vi.stubEnv('REDIS_URL', url);
  vi.stubEnv('LOCK_MS', '2500');
  const [victim] = [0, 1].map(() => start(context, process.execPath, [example('bullmq-worker')]));
  const killed = once(victim.lines, 'line').then(([line]) => {
    victim.child.kill('SIGKILL');
    return line.replace('task ', '');
  });

  await expectStatedOutput(example('bullmq-pool'));

  const queue = new Queue('pairkit', { connection: { url } });
  context.onTestFinished(() => queue.close());
  const lost = await queue.getJob(await killed);
  // The first batch, which is true, has the tasks 1 to 8.
  expect(Number(lost.id)).toBeLessThanOrEqual(8);
  expect([lost.attemptsStarted, await lost.getState()]).toEqual([2, 'completed']);
});
