import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, temporaryFolder } from '../helpers/node.js';

test('control: `npm run test:coverage` fails when tests are missing', async (context) => {
  const oneFileOnly = run(process.execPath, [
    ...[join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', 'groth16/keys'],
    '--project=relaxed-simd',
    ...['--config', join(import.meta.dirname, 'coverage.config.ts')],
    `--coverage.reportsDirectory=${temporaryFolder(context)}`,
  ]);
  await expect(oneFileOnly).rejects.toThrow(/Coverage for lines .* does not meet .*95%/);
});
