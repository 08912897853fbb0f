// The measurements on the main thread of a page.

import type { Backend } from 'pairkit';
import { measure } from './measure.js';
import type { Settings, Timings } from './measure.js';
import { useBackend, WORKLOADS } from './workloads.js';

export interface PageOutcome {
  readonly backend: Backend;
  readonly rows: [name: string, timings: Timings][];
}

export async function measureAll(
  names: string[],
  settings: Settings,
  wanted?: Backend,
): Promise<PageOutcome> {
  const outcome: PageOutcome = { backend: await useBackend(wanted), rows: [] };
  for (const name of names) outcome.rows.push([name, await measure(WORKLOADS[name](), settings)]);
  return outcome;
}
