// What a program pays before its first verified signature: time, and bytes to download.

import { execFileSync } from 'node:child_process';
import { builtinModules } from 'node:module';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { minPk } from 'pairkit/bls';
import type { Job } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { FIRST_PROGRAMS } from '../libraries/first-programs.js';
import type { FirstProgram } from '../libraries/first-programs.js';

interface Outcome {
  readonly valid: boolean;
  readonly figure: number;
}

/** Declares a program's three inputs. Input 0 is valid, and input 1 has another message. */
function declareInputs(input: number): string {
  const secretKey = minPk.pop.keyGen(sampleBytes('signer', 32));
  const values = {
    signature: minPk.pop.sign(sampleBytes('message 0', 32), secretKey),
    message: sampleBytes(`message ${input}`, 32),
    publicKey: minPk.pop.getPublicKey(secretKey),
  };
  return Object.entries(values)
    .map(([name, bytes]) => `const ${name} = Uint8Array.of(${bytes.join()});`)
    .join('');
}

/** Runs a module in a fresh Node with this one's WebAssembly flags, and parses what it prints. */
function runFresh<Printed>(folder: string, text: string): Printed {
  const flags = process.execArgv.filter((flag) => flag.includes('wasm'));
  const options = { cwd: folder, input: text, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, [...flags, '--input-type=module'], options));
}

function startUp({ folder, imports, body }: FirstProgram, input: number): Outcome {
  const loads = Object.entries(imports).map(
    ([path, bindings]) => `const { ${bindings.replace(' as ', ': ')} } = await import('${path}');`,
  );
  return runFresh(
    folder,
    `${declareInputs(input)}
    const start = performance.now();
    ${loads.join('')} ${body}
    const figure = performance.now() - start;
    console.log(JSON.stringify({ valid, figure }));`,
  );
}

function bundleSize({ folder, imports, body }: FirstProgram, input: number): Outcome {
  const loads = Object.entries(imports).map(
    ([path, names]) => `import { ${names} } from '${path}';`,
  );
  const [{ text }] = buildSync({
    stdin: {
      contents: `${loads.join('')} ${body} console.log(valid);`,
      resolveDir: folder,
      sourcefile: 'main.mjs',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    // Some peers ask for these when they find themselves in Node.
    external: builtinModules.flatMap((name) => [name, `node:${name}`]),
    write: false,
  }).outputFiles;
  const prelude = `${declareInputs(input)}
    const require = (await import('node:module')).createRequire(process.cwd() + '/'), __dirname = '.';`;
  const valid = runFresh<boolean>(folder, prelude + text);
  return { valid, figure: gzipSync(text, { level: 9 }).length / 1000 };
}

function job(name: string, measure: typeof startUp, unit?: string): Job {
  return {
    name,
    unit,
    curves: ['bls12-381'],
    inputs: 2,
    setUp: async () =>
      FIRST_PROGRAMS.map((program) => ({
        library: program.library,
        run: (input) => measure(program, input),
        normalize: ({ valid }: Outcome) => valid,
        figure: ({ figure }: Outcome) => figure,
      })),
  };
}

export const jobs: Job[] = [
  // A fresh process chooses its own backend, whatever `--backend` says.
  job('start-up to a verified signature', startUp),
  job('bundle for that, in kB gzipped', bundleSize, 'kB'),
];
