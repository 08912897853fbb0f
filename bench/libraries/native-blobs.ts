// KZG for Ethereum's blobs in Node's addons, without optional tables.

import { existsSync } from 'node:fs';
import type { BlobLoaders } from './blobs.js';

/** c-kzg is optional, since installing it takes a compiler. */
const hasCKzg = existsSync(new URL('../node_modules/c-kzg', import.meta.url));

export const NATIVE_LOADERS: BlobLoaders = {
  ...(hasCKzg && {
    'native c-kzg': async () => {
      const kzg = (await import('c-kzg')).default;
      kzg.loadTrustedSetup(0);
      return { bytes: kzg };
    },
  }),

  'native node-eth-kzg': async () => {
    const { DasContextJs } = (await import('@crate-crypto/node-eth-kzg')).default;
    return { bytes: DasContextJs.create({ usePrecomp: false }) };
  },
};
