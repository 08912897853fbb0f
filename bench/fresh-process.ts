import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/**
 * Calls the text of an async function in a fresh Node with this one's WebAssembly flags, where this
 * library resolves. Gives the result, and the time of the call in ms.
 */
export function runFresh(library: string, call: string, input: unknown): [unknown, number] {
  const program = `import { readFileSync } from 'node:fs';
    import { deserialize, serialize } from 'node:v8';
    const input = deserialize(readFileSync(0));
    const start = performance.now();
    const result = await (${call})(input);
    const time = performance.now() - start;
    process.stdout.write(serialize([result, time]));`;
  const flags = process.execArgv.filter((flag) => flag.includes('wasm'));
  const cwd = join(import.meta.dirname, library === 'pairkit' ? '..' : '.');
  const args = [...flags, '--input-type=module', '--eval', program];
  return deserialize(execFileSync(process.execPath, args, { cwd, input: serialize(input) }));
}
