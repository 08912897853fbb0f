// Writes the built-in points of pairkit/kzg from c-kzg's trusted_setup.txt. It needs a build.
//
//   npx tsx scripts/ceremony.ts trusted_setup.txt [folder]

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { G1 } from 'pairkit/bls12-381';
import { G1List } from 'pairkit/bls12-381/lists';
import { createKzg } from 'pairkit/kzg';
import { SOURCE } from './entry-points.js';

const [path, folder = join(SOURCE, 'kzg/ceremony')] = process.argv.slice(2);
if (!path) throw new Error('usage: ceremony.ts trusted_setup.txt [folder]');

const text = readFileSync(path, 'utf8');
// The package skips the tests of its built-in points, so they happen here.
createKzg(text);
const points = text
  .trim()
  .split(/\s+/)
  .slice(2)
  .map((hex) => Buffer.from(hex, 'hex'));
const [lagrange, g2, monomials] = [
  points.slice(0, 4096),
  points.slice(4096, -4096),
  points.slice(-4096),
];

// As transformMonomials in src_ts/kzg/fk20.ts.
const zeros = monomials.map(() => G1.ZERO.toBytes());
const fk20 = G1List.fromBytesUnchecked(Buffer.concat([...monomials, ...zeros])).fft({
  interleaved: 64,
});

function write(name: string, bytes: Uint8Array, size: number): void {
  const line = new RegExp(`.{${(size * 4) / 3}}`, 'g');
  writeFileSync(join(folder, name), Buffer.from(bytes).toString('base64').replace(line, '$&\n'));
}

write('lagrange.txt', Buffer.concat(lagrange), 48);
write('monomials.txt', Buffer.concat(monomials.slice(0, 64)), 48);
write('g2.txt', Buffer.concat([g2[1], g2[64]]), 96);
write('fk20.txt', fk20.toBytes(), 48);
