// Measures the memory of a Groth16 proof on bn254, in a fresh process:
//   npx tsx --tsconfig bench/tsconfig.json bench/prover-memory.ts [ROWS] [random|bits]

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as bn254 from 'pairkit/bn254';
import { FrList } from 'pairkit/bn254/lists';
import { chainCircuit } from '../test/helpers/circuits.js';
import { fitKey } from '../test/helpers/groth16-setup.js';
import { writeWitness } from '../test/helpers/snarkjs-files.js';

/** The peak includes the bytes of both files, which are kept to the end, and Node itself. */
const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { setTimeout } from 'node:timers/promises';
  import { createProver } from 'pairkit/bn254/prover';

  const [zkey, wtns] = process.argv.slice(1).map((path) => readFileSync(path));
  const held = async () => (gc(), await setTimeout(500), gc(), process.memoryUsage().rss);
  const size = (bytes) => \`\${Math.round(bytes / 1e6)} MB, \${(bytes / zkey.length).toFixed(2)} times the file\`;
  const timed = (name, call) => {
    console.time(name);
    const result = call();
    console.timeEnd(name);
    return result;
  };

  const before = await held();
  const prover = timed('loading', () => createProver(zkey));
  console.log('the key:', size((await held()) - before));
  timed('proving', () => prover.prove(wtns));
  console.log('the peak:', size(process.resourceUsage().maxRSS * 1024));`;

const [rows = 2 ** 20, values = 'random'] = process.argv.slice(2);
const circuit = chainCircuit(
  bn254.params.r,
  Number(rows) - 3,
  values === 'bits' ? 'bits' : 'random',
);
const folder = mkdtempSync(join(tmpdir(), 'pairkit-'));
try {
  const paths = [join(folder, 'zkey'), join(folder, 'wtns')];
  writeFileSync(paths[0], fitKey(bn254, FrList, circuit));
  writeFileSync(paths[1], writeWitness(bn254, circuit.witness));
  const args = ['--expose-gc', '--input-type=module', '--eval', PROGRAM, ...paths];
  execFileSync(process.execPath, args, { cwd: join(import.meta.dirname, '..'), stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
