import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const SOURCE = join(ROOT, 'src_ts');

export interface EntryPoint {
  /** As in 'index', 'bn254' or 'bn254/lists'. */
  readonly name: string;
  readonly path: string;
}

/** Each file under src_ts/entries becomes the entry point `pairkit/<name>`. */
export const ENTRY_POINTS: readonly EntryPoint[] = readdirSync(join(SOURCE, 'entries'), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => file.endsWith('.ts'))
  .toSorted()
  .map((file) => ({
    name: file.slice(0, -'.ts'.length).replaceAll(sep, '/'),
    path: join(SOURCE, 'entries', file),
  }));
