import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

export type Timed = [result: unknown, ms: number];

/**
 * Calls the text of an async function in a fresh Node with this one's WebAssembly flags, where this
 * library resolves. The function gets the input, and a way to restart the clock.
 */
export function runFresh(library: string, call: string, input: unknown): Timed {
  const program = `import { readFileSync } from 'node:fs';
    import { deserialize, serialize } from 'node:v8';
    const input = deserialize(readFileSync(0));
    let start = performance.now();
    const result = await (${call})(input, () => (start = performance.now()));
    const time = performance.now() - start;
    process.stdout.write(serialize([result, time]));`;
  const flags = process.execArgv.filter((flag) => flag.includes('wasm'));
  const cwd = join(import.meta.dirname, library === 'pairkit' ? '..' : '.');
  const args = [...flags, '--input-type=module', '--eval', program];
  return deserialize(execFileSync(process.execPath, args, { cwd, input: serialize(input) }));
}
