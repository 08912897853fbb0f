import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './node.js';

export const CEREMONY_PARTS = ['g2', 'monomials', 'lagrange', 'fk20'];

/** The parts of the built-in KZG setup whose first point is in this bundle. */
export function ceremonyPartsIn(text) {
  const read = (part) => readFileSync(join(ROOT, `src_ts/kzg/ceremony/${part}.txt`), 'utf8');
  return CEREMONY_PARTS.filter((part) => text.includes(read(part).slice(0, 64)));
}
