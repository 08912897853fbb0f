// npm run test:differential -- [--count N] [--seed TEXT]

import { parseArgs } from 'node:util';
import { compare, SHARES } from './compare.js';

const { values } = parseArgs({
  options: { count: { type: 'string', default: '20000' }, seed: { type: 'string', default: '1' } },
});
const count = Number(values.count);
if (!Number.isSafeInteger(count) || count < 1) {
  console.error('--count takes a positive integer');
  process.exit(2);
}

for (const [name, share] of Object.entries(SHARES)) {
  const inputs = Math.ceil(share * count);
  const { counts, unexplained } = await compare(name, inputs, values.seed);
  console.log(`${name}: ${inputs} inputs, ${unexplained.length} unexplained disagreements`);
  for (const label of Object.keys(counts).sort()) {
    console.log(`${counts[label]}`.padStart(9), label);
  }
  for (const disagreement of unexplained.slice(0, 20)) console.log(disagreement);
  if (unexplained.length) process.exitCode = 1;
}
