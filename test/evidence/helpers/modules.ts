import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKENDS } from '../../../src_ts/backends.js';
import { CURVE_NAMES } from '../../helpers/fingerprints.js';
import { ROOT } from '../../helpers/node.js';

/** Rows for `test.each(MODULES)('%s %s', (name, backend) => ...)`. */
export const MODULES = CURVE_NAMES.flatMap((name) => BACKENDS.map((backend) => [name, backend]));

/** A shipped module's bytes. `alter` may change them, given those and the backend. */
export function readModule(name, backend, alter = (bytes) => bytes) {
  return alter(readFileSync(join(ROOT, `wasm/modules/${name}.${backend}.wasm`)), backend);
}
