// The examples that need only the root's packages. test/ecosystem has the others.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import { expect, test } from 'vitest';
import { circuit } from '../groth16/samples.js';
import { EXAMPLES, expectStatedOutput, importExample } from '../helpers/examples.js';
import { temporaryFolder } from '../helpers/node.js';
import { readJson, vectorTest } from '../helpers/vectors.js';

const example = (name) => join(EXAMPLES, `${name}.js`);

test.each(['drand', 'ibe', 'from-noble', 'from-mcl', 'precompiles'])(
  '%s prints what it says',
  (name) => expectStatedOutput(example(name)),
);

test('groth16 verifies files on both curves', async (context) => {
  const folder = temporaryFolder(context);
  for (const curve of [bn254, bls12381]) {
    const { key, prove } = circuit(curve, 2);
    const paths = Object.entries({ key, ...prove() }).map(([name, content]) => {
      const path = join(folder, `${name}.json`);
      writeFileSync(path, JSON.stringify(content));
      return path;
    });
    await expectStatedOutput(example('groth16'), paths);
  }
});

vectorTest('drand accepts the published beacons, each for its own round only', async () => {
  const { randomnessOf } = await importExample(example('drand'));
  const { beacons } = readJson('drand/quicknet.json');
  expect(beacons).toHaveLength(3);
  for (const beacon of beacons) {
    expect(randomnessOf(beacon)).toBe(beacon.randomness);
    expect(() => randomnessOf({ ...beacon, round: beacon.round + 1 })).toThrow('forged');
  }
});
