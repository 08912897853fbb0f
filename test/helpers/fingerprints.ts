import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { embed } from '../../scripts/embed.js';
import { ROOT } from './node.js';

export const CURVE_NAMES = readdirSync(join(ROOT, 'src_ts/params')).map((file) =>
  basename(file, '.ts'),
);

/** Text that a bundle has only if it holds the modules of this name. */
export const fingerprintOf = (name) => embed(name).rows.at(-1).at(-1).slice(-1024);
