import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './node.js';

const SUFFIX = '.simd128.wasm';
const folder = join(ROOT, 'wasm/modules');

export const CURVE_NAMES = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

/** Text that a bundle has only if it holds this curve's modules. The last bytes are its constants. */
export function fingerprintOf(curve) {
  return readFileSync(join(folder, curve + SUFFIX))
    .subarray(-1024)
    .toString('hex');
}
