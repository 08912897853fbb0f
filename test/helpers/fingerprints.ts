import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './node.js';

export const CURVE_NAMES = readdirSync(join(ROOT, 'src_ts/params')).map((file) =>
  basename(file, '.ts'),
);

export const dataFileOf = (name) => join(ROOT, `dist/esm/data/${basename(name)}.js`);

/** Text that a bundle has only if it holds the modules of this name. */
export const fingerprintOf = (name) =>
  /"literals":"([^"]+)/.exec(readFileSync(dataFileOf(name), 'utf8'))[1].slice(-1024);
