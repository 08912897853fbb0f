import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKENDS } from '../../../src_ts/raw/load.js';
import { toHex } from '../../helpers/data.js';
import { CURVE_NAMES } from '../../helpers/fingerprints.js';
import { ROOT } from '../../helpers/node.js';

/** Rows for `test.each(MODULES)('%s %s', (name, backend) => ...)`. */
export const MODULES = CURVE_NAMES.flatMap((name) => BACKENDS.map((backend) => [name, backend]));

/** A shipped module's bytes. `alter` may change them, given those and the backend. */
export function readModule(name, backend, alter = (bytes) => bytes) {
  return alter(readFileSync(join(ROOT, `wasm/modules/${name}.${backend}.wasm`)), backend);
}

/** A curve's two modules as the loader takes them. `insecure/<setting>` has only the second. */
export function hexRows(name, alter) {
  if (name.startsWith('insecure/'))
    return [['', readFileSync(join(ROOT, `wasm/${name}.wasm`), 'hex')]];
  return [BACKENDS.map((backend) => toHex(readModule(name, backend, alter)))];
}
