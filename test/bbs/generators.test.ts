// Derives the table of the first generators from the draft's definition. `vitest --update` writes it.

import { expandMessage } from 'pairkit';
import { expect, inject, test } from 'vitest';
import { SHA_256, SHAKE_256 } from '../../src_ts/bbs/ciphersuites.js';
import { createSuite } from '../../src_ts/bbs/suite.js';
import { rawCurveOf } from '../../src_ts/typed/curve.js';
import { loadCurve } from '../evidence/helpers/subject.js';
import { bls12381 } from '../helpers/curves.js';
import { ascii, concat, range, toBigEndian, toHex } from '../helpers/data.js';

/** The first points of create_generators as hex, and the last value of its v. */
function createGenerators({ id, hashing }, seedName, count) {
  const under = (name) => ({ ...hashing, DST: `${id}H2G_HM2S_SIG_GENERATOR_${name}_` });
  let seed = expandMessage(ascii(`${id}H2G_HM2S_${seedName}`), 48, under('SEED'));
  const points = range(count).map((i) => {
    seed = expandMessage(concat(seed, toBigEndian(i + 1, 8)), 48, under('SEED'));
    return bls12381.G1.hashToCurve(seed, under('DST')).toHex('uncompressed');
  });
  return { points, seed: toHex(seed) };
}

function declare([name, ciphersuite]) {
  const [P1] = createGenerators(ciphersuite, 'BP_MESSAGE_GENERATOR_SEED', 1).points;
  const { points, seed } = createGenerators(ciphersuite, 'MESSAGE_GENERATOR_SEED', 33);
  return `
export const ${name}_GENERATORS = {
  points: [
${[P1, ...points].map((hex) => `    '${hex}',\n`).join('')}  ],
  seed: '${seed}',
};
`;
}

test('the table holds P1, Q1 and the generators of 32 messages', async () => {
  const heading = '// Written by test/bbs/generators.test.ts. Do not edit.\n';
  const text = heading + Object.entries({ SHA_256, SHAKE_256 }).map(declare).join('');
  await expect(text).toMatchFileSnapshot('../../src_ts/bbs/first-generators.ts');
});

test.each([SHA_256, SHAKE_256])('$id goes on past the table, in any steps', async (ciphersuite) => {
  const curve = rawCurveOf(await loadCurve('bls12-381', inject('backend')));
  const { points } = createGenerators(ciphersuite, 'MESSAGE_GENERATOR_SEED', 41);
  const expected = points.map((hex) => bls12381.G1.fromHex(hex).toHex());
  for (const counts of [[40], [5, 35, 40, 7], [32, 33, 34]]) {
    const { generators } = createSuite(curve, ciphersuite);
    for (const count of counts) {
      expect(toHex(generators(count).encoded)).toBe(expected.slice(0, count + 1).join(''));
    }
  }
});
