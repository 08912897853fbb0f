import { Buffer } from 'node:buffer';
import { Queue, QueueEvents } from 'bullmq';
import { minPk } from 'pairkit/bls';
import { createPool } from 'pairkit/workers';

const connection = { url: process.env.REDIS_URL };
const queue = new Queue('pairkit', { connection });
const events = new QueueEvents('pairkit', { connection });
await events.waitUntilReady();

const pool = createPool({
  workers: 4,
  async run(task) {
    const data = Buffer.from(task).toString('base64');
    const job = await queue.add('task', data, { removeOnComplete: 100, removeOnFail: 100 });
    return Buffer.from(await job.waitUntilFinished(events), 'base64');
  },
});

const secretKey = minPk.pop.keyGen();
const publicKey = minPk.pop.getPublicKey(secretKey);
const items = Array.from({ length: 2048 }, (_, i) => {
  const message = new TextEncoder().encode(`message ${i}`);
  return { signature: minPk.pop.sign(message, secretKey), message, publicKey };
});
console.log(await pool.verifyBatch(minPk.pop, items)); // true

items[0].message = items[1].message;
console.log(await pool.verifyBatch(minPk.pop, items)); // false

await pool.close();
await Promise.all([queue.close(), events.close()]);
