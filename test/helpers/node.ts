import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = join(import.meta.dirname, '../..');

/** Node 20 has relaxed SIMD behind a flag, which later versions no longer know. */
export const RELAXED_SIMD_FLAGS = process.versions.node.startsWith('20.')
  ? ['--experimental-wasm-relaxed-simd']
  : [];

/** Runs a program to its end and gives what it printed. A failure rejects with all its output. */
export async function run(program, args, cwd = ROOT, variables = {}) {
  const env = { ...process.env, ...variables };
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** Runs a module's text in a fresh Node, where `pairkit` resolves, and parses what it prints. */
export async function runModule(code, flags = []) {
  return JSON.parse(await run(process.execPath, [...flags, '--input-type=module', '-e', code]));
}

/** An empty folder outside the checkout, removed when the test with this context ends. */
export function temporaryFolder({ onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), 'pairkit-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
