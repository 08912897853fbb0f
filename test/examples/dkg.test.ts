import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minPk } from 'pairkit/bls';
import { expect, test } from 'vitest';
import { EXAMPLES, expectStatedOutput, importExample } from '../helpers/examples.js';

const path = join(EXAMPLES, 'dkg.js');

test('the key generation prints what it says, in under 60 lines', async () => {
  await expectStatedOutput(path);
  expect(readFileSync(path, 'utf8').split('\n').length).toBeLessThan(60);
});

test('it names a dealer with a wrong share, a wrong proof or another threshold', async () => {
  const { contribute, finish } = await importExample(path);
  const toMember2 = ({ shares, ...published }) => ({ share: shares[1].secretKey, ...published });
  const [first, second] = [contribute(), contribute()].map(toMember2);
  const key = minPk.pop.keyGen();
  const higher = minPk.pop.threshold.deal(key, { threshold: 4, shares: 5 });
  expect(finish(2, [first, second]).commitments).toHaveLength(3);
  for (const bad of [
    { ...second, share: first.share },
    { ...second, proof: first.proof },
    toMember2({ ...higher, proof: minPk.pop.popProve(key) }),
  ]) {
    expect(() => finish(2, [first, bad])).toThrow('dealer 2 cheated');
  }
});
