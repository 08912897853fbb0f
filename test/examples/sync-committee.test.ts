import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { minPk } from 'pairkit/bls';
import { G1, G2 } from 'pairkit/bls12-381';
import { expect, test, vi } from 'vitest';
import { multiples, range, toBigEndian } from '../helpers/data.js';
import { EXAMPLES, expectStatedOutput, importExample } from '../helpers/examples.js';
import { temporaryFolder } from '../helpers/node.js';

const path = join(EXAMPLES, 'sync-committee.js');

test('the sync committee prints what it says, and a second run reads the kept list', async (context) => {
  const folder = temporaryFolder(context);
  const files = () => readdirSync(folder).map((name) => statSync(join(folder, name)).ino);
  await expectStatedOutput(path, [folder]);
  const written = files();
  await expectStatedOutput(path, [folder]);
  expect(written).toHaveLength(1);
  expect(files()).toEqual(written);
});

test('it follows the bits, repeated members, the empty case and a new committee', async (context) => {
  const folder = temporaryFolder(context);
  const argv = vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', path, folder]);
  const { loadCommittee, verifySyncAggregate } = await importExample(path).finally(() =>
    argv.mockRestore(),
  );
  // Member i has the secret key 1 + i % 500.
  const distinct = multiples(G1.BASE, 500).map((point) => point.toBytes());
  const publicKeys = range(512).map((i) => distinct[i % 500]);
  const keys = loadCommittee(publicKeys, folder);
  const root = new Uint8Array(32).fill(1);

  for (const members of [[7], [0, 500, 511], range(512)]) {
    const bits = new Uint8Array(64);
    for (const i of members) bits[Math.floor(i / 8)] += 2 ** (i % 8);
    const total = members.reduce((sum, i) => sum + 1 + (i % 500), 0);
    const signature = minPk.pop.sign(root, toBigEndian(total, 32));
    const verify = (change) => verifySyncAggregate(keys, { bits, signature, ...change }, root);
    expect(verify({})).toBe(true);
    expect(verify({ bits: bits.with(5, bits[5] ^ 4) })).toBe(false);
    expect(verify({ bits: bits.subarray(0, 63) })).toBe(false);
    expect(verify({ bits: new Uint8Array(64) })).toBe(false);
    expect(verify({ signature: G2.ZERO.toBytes() })).toBe(false);
  }
  expect(loadCommittee(publicKeys.toReversed(), folder).at(0).toBytes()).toEqual(publicKeys[511]);
  expect(() => loadCommittee(publicKeys.with(3, G1.ZERO.toBytes()), folder)).toThrow('key 3');
  expect(() => loadCommittee(publicKeys.slice(1), folder)).toThrow('512 keys');
});
