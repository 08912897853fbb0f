import type { Curve } from 'pairkit';
import type { Contender } from '../harness.js';
import { loadArkworks } from './arkworks.js';
import { loadFfjavascript } from './ffjavascript.js';
import type { Library, LibraryLoader } from './library.js';
import { loadMcl } from './mcl.js';
import { loadNoble } from './noble.js';
import { loadPairkit } from './pairkit.js';

const LOADERS: readonly LibraryLoader[] = [
  loadPairkit,
  loadMcl,
  loadNoble,
  loadFfjavascript,
  loadArkworks,
];

/** A contender for each library that has the curve, unless `enter` gives nothing for it. */
export async function fromEachLibrary(
  curve: Curve,
  enter: (library: Library) => Omit<Contender, 'library'> | undefined,
): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const load of LOADERS) {
    const library = await load(curve);
    const entry = library && enter(library);
    if (entry) contenders.push({ library: library.name, ...entry });
  }
  return contenders;
}
