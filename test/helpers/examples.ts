import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { ROOT, run } from './node.js';

export const EXAMPLES = join(ROOT, 'docs/examples');

/** Runs an example in a fresh Node. It must exit by itself, and print what its comments say. */
export async function expectStatedOutput(path, args = [], flags = []) {
  const comments = readFileSync(path, 'utf8').matchAll(/(?:console\.log\(.*|^ *)\); +\/\/ (.+)$/gm);
  const stated = [...comments].map(([, text]) => text).join('\n');
  expect(await run(process.execPath, [...flags, path, ...args])).toBe(stated);
}

/** The exports of an example, without what it prints. */
export async function importExample(path) {
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  try {
    return await import(path);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
