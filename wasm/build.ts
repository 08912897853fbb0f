// Builds wasm/modules with Emscripten: `npm run build:wasm [-- CURVE...]`. wasm/toolchain.sh
// installs the pinned versions, with which the output is the same on every machine.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { SHIPPED } from '../core_c/generator/definitions.ts';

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
    out: { type: 'string', default: 'wasm/modules' },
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

for (const curve of positionals.length ? positionals : SHIPPED) {
  await Promise.all(
    Object.entries(backends(curve)).map(([backend, flags]) =>
      promisify(execFile)(
        'emcc',
        [
          ...FLAGS,
          ...flags,
          ...(values.names ? ['--profiling-funcs'] : []),
          ...[`-Icore_c/curves/${curve}`, 'wasm/module.c'],
          ...['-o', `${values.out}/${curve}.${backend}.wasm`],
        ],
        { cwd: root },
      ),
    ),
  );
}
