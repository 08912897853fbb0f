// Builds wasm/modules with Emscripten: `npm run build:wasm [-- CURVE...]`. wasm/toolchain.sh
// installs the pinned versions, with which the output is the same on every machine.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { SHIPPED } from '../core_c/generator/definitions.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const BACKENDS = {
  simd128: ['-DKERNEL_PLAIN'],
  'relaxed-simd': ['-DKERNEL_FUSED', '-mrelaxed-simd'],
};
const FLAGS = [
  ...['-std=c11', '-Os', '-msimd128', '-ffp-contract=off', '-Wall', '-Wextra', '-Werror'],
  ...[
    '--no-entry',
    '-sSTANDALONE_WASM',
    '-sMALLOC=none',
    '-sSTACK_SIZE=320KB',
    '-Wl,--stack-first',
  ],
  ...['-sINITIAL_MEMORY=1MB', '-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB'],
];

const { values, positionals } = parseArgs({
  // --names keeps the functions' names, for `node --cpu-prof`.
  options: { names: { type: 'boolean' }, out: { type: 'string', default: 'wasm/modules' } },
  allowPositionals: true,
});

for (const curve of positionals.length ? positionals : SHIPPED) {
  await Promise.all(
    Object.entries(BACKENDS).map(([backend, flags]) =>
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
