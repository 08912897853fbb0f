import type { Curve } from 'pairkit';
import type { Contender } from '../harness.js';
import { loadArkworks } from './arkworks.js';
import { loadFfjavascript } from './ffjavascript.js';
import type { Library, LibraryLoader } from './library.js';
import { loadMcl } from './mcl.js';
import { loadNoble } from './noble.js';
import { loadPairkit } from './pairkit.js';

/** Each library, with the most work that it takes on: a few seconds, or half a minute at most. */
const LOADERS: readonly (readonly [LibraryLoader, number])[] = [
  [loadPairkit, Infinity],
  [loadMcl, 20_000],
  [loadNoble, 500],
  [loadFfjavascript, 8_000],
  [loadArkworks, 20_000],
];

/**
 * A contender for each library that has the curve, unless `enter` gives nothing for it.
 * @param work Roughly how many multiplications in G1 one call is worth. Slow peers sit out long calls.
 */
export async function fromEachLibrary(
  curve: Curve,
  enter: (library: Library) => Omit<Contender, 'library'> | undefined,
  work = 1,
): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const [load, maxWork] of LOADERS) {
    const library = work <= maxWork ? await load(curve) : undefined;
    const entry = library && enter(library);
    if (entry) contenders.push({ library: library.name, ...entry });
  }
  return contenders;
}
