// Derives the table of the first generators from the draft's definition. `vitest --update` writes it.

import { expandMessage } from 'pairkit';
import { expect, inject, test } from 'vitest';
import { SHA_256, SHAKE_256 } from '../../src_ts/bbs/ciphersuites.js';
import { createSuite } from '../../src_ts/bbs/suite.js';
import { encode } from '../../src_ts/raw/codec.js';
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
    return bls12381.G1.hashToCurve(seed, under('DST')).toHex();
  });
  return { points, seed: toHex(seed) };
}

function declare([name, ciphersuite]) {
  const [P1] = createGenerators(ciphersuite, 'BP_MESSAGE_GENERATOR_SEED', 1).points;
  const { points, seed } = createGenerators(ciphersuite, 'MESSAGE_GENERATOR_SEED', 129);
  return `
export const ${name}_GENERATORS = {
  points: [
${[P1, ...points].map((hex) => `    '${hex}',\n`).join('')}  ],
  seed: '${seed}',
};
`;
}

test('the table holds P1, Q1 and the generators of 128 messages', async () => {
  const heading = '// Written by test/bbs/generators.test.ts. Do not edit.\n';
  const text = heading + Object.entries({ SHA_256, SHAKE_256 }).map(declare).join('');
  await expect(text).toMatchFileSnapshot('../../src_ts/bbs/first-generators.ts');
});

test.each([SHA_256, SHAKE_256])('$id goes on past the table, in any steps', async (ciphersuite) => {
  const curve = rawCurveOf(await loadCurve('bls12-381', inject('backend')));
  const { points } = createGenerators(ciphersuite, 'MESSAGE_GENERATOR_SEED', 137);
  for (const counts of [[136], [5, 131, 136, 7], [128, 129, 130]]) {
    const { generators } = createSuite(curve, ciphersuite);
    for (const count of counts) {
      const { Q1, H, encoded } = generators(count);
      const expected = points.slice(0, count + 1);
      expect(toHex(encoded)).toBe(expected.join(''));
      expect([Q1, ...H].map((point) => toHex(encode(curve.G1, point, 'compressed')))).toEqual(
        expected,
      );
    }
  }
});
