// Builds every module with Emscripten: `npm run build:wasm [-- CURVE...]`. wasm/toolchain.sh
// installs the pinned versions, with which the output is the same on every machine.
import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { SHIPPED } from '../core_c/generator/definitions.ts';
import { INSECURE_MODULES } from './insecure/modules.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const FLAGS = [
  ...['-std=c11', '-Os', '-msimd128', '-ffp-contract=off', '-Wall', '-Wextra', '-Werror'],
  ...['--no-entry', '-sSTANDALONE_WASM', '-sMALLOC=none', '-Wl,--stack-first'],
  ...['-sINITIAL_MEMORY=1MB', '-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB'],
];

/** The deepest call, pairing_each, takes under 10 KiB a limb. Every wipe clears the whole stack. */
function kernelFlags(curve: string, kernel: string): string[] {
  const tables = readFileSync(`${root}/core_c/curves/${curve}/${kernel}_tables.h`, 'utf8');
  const limbs = Number(/#define LIMBS (\d+)/.exec(tables)![1]);
  return [`-DKERNEL_${kernel.toUpperCase()}`, `-sSTACK_SIZE=${11 * limbs}KB`];
}

const { values, positionals } = parseArgs({
  options: {
    // Keeps the functions' names, for `node --cpu-prof`.
    names: { type: 'boolean' },
    out: { type: 'string' },
    // `plain` or `polynomial`, for the simd128 module.
    kernel: { type: 'string' },
  },
  allowPositionals: true,
});

function backends(curve: string): Record<string, string[]> {
  // Where a curve has the polynomial kernel, it is faster than the plain one, but not the fused one.
  const hasPolynomial = existsSync(`${root}/core_c/curves/${curve}/polynomial_tables.h`);
  const kernel = values.kernel ?? (hasPolynomial ? 'polynomial' : 'plain');
  return {
    simd128: kernelFlags(curve, kernel),
    'relaxed-simd': [...kernelFlags(curve, 'fused'), '-mrelaxed-simd'],
  };
}

async function compile(flags: readonly string[], output: string): Promise<void> {
  const names = values.names ? ['--profiling-funcs'] : [];
  await promisify(execFile)('emcc', [...FLAGS, ...flags, ...names, '-o', output], { cwd: root });
  chmodSync(resolve(root, output), 0o644); // The linker marks it as executable.
}

for (const name of positionals.length ? positionals : [...SHIPPED, ...INSECURE_MODULES.keys()]) {
  const insecure = INSECURE_MODULES.get(name);
  if (insecure) {
    await compile(insecure, `${values.out ?? 'wasm/insecure'}/${name}.wasm`);
    continue;
  }
  await Promise.all(
    Object.entries(backends(name)).map(([backend, flags]) =>
      compile(
        [...flags, `-Icore_c/curves/${name}`, 'wasm/module.c'],
        `${values.out ?? 'wasm/modules'}/${name}.${backend}.wasm`,
      ),
    ),
  );
}
