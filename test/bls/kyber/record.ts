// Writes exchange.json anew, and fails if kyber refuses anything of pairkit's. It needs Go:
// npm run build && npx tsx test/bls/kyber/record.ts && npm run format

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minPk, minSig } from 'pairkit/bls';

const message = 'any three of us';
const base64 = (...parts) => Buffer.concat(parts).toString('base64');

function exchange(signatureGroup, bls) {
  const { shares, commitments } = bls.threshold.deal(bls.keyGen(), { threshold: 3, shares: 4 });
  const dealing = {
    commitments: commitments.map((bytes) => base64(bytes)),
    shares: shares.map(({ secretKey }) => base64(secretKey)),
    partials: shares.map(({ id, secretKey }) =>
      base64(Buffer.of(0, id - 1), bls.sign(Buffer.from(message), secretKey)),
    ),
  };
  const input = JSON.stringify({ message, signatureGroup, dealing });
  return JSON.parse(execFileSync('go', ['run', '.'], { cwd: import.meta.dirname, input }));
}

const record = { message, G1: exchange('G1', minSig.basic), G2: exchange('G2', minPk.basic) };
writeFileSync(join(import.meta.dirname, 'exchange.json'), JSON.stringify(record, null, 2));
