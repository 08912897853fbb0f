// Builds every module with Emscripten: `npm run build:wasm [-- MODULE...]`. wasm/toolchain.sh
// installs the pinned versions, with which the output is the same on every machine.
import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { SHIPPED } from '../core_c/generator/definitions.ts';
import { CURVES_WITH_LISTS } from '../core_c/generator/list_headers.ts';
import type { Backend } from '../src_ts/types.ts';
import { INSECURE_MODULES } from './insecure/modules.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const FLAGS = [
  ...['-std=c11', '-Os', '-msimd128', '-ffp-contract=off', '-Wall', '-Wextra', '-Werror'],
  ...['--no-entry', '-sSTANDALONE_WASM', '-sMALLOC=none', '-Wl,--stack-first'],
  ...['-sINITIAL_MEMORY=1MB', '-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB'],
];

/** A unit of the core, with the folders of its generated headers in the order of search. */
interface Unit {
  readonly source: string;
  readonly folders: readonly string[];
  /** Its deepest call takes less than this for each limb. Every wipe clears the whole stack. */
  readonly stackKiB: number;
}

const UNITS = new Map<string, Unit>([
  ...SHIPPED.map((curve): [string, Unit] => [
    curve,
    { source: 'curve.c', folders: [`${curve}/narrow`, curve], stackKiB: 11 },
  ]),
  ...CURVES_WITH_LISTS.flatMap((curve): [string, Unit][] => [
    [`${curve}-scalars`, { source: 'lists/scalars.c', folders: [`${curve}/scalars`], stackKiB: 2 }],
    [
      `${curve}-points`,
      {
        source: 'lists/points.c',
        folders: [`${curve}/points`, `${curve}/narrow`, curve],
        stackKiB: 6,
      },
    ],
  ]),
]);

const tablesOf = ({ folders }: Unit, kernel: string): string | undefined =>
  folders.map((folder) => `${root}/core_c/curves/${folder}/${kernel}_tables.h`).find(existsSync);

function unitFlags(unit: Unit, kernel: string): string[] {
  const limbs = Number(
    /#define LIMBS (\d+)/.exec(readFileSync(tablesOf(unit, kernel)!, 'utf8'))![1],
  );
  return [
    ...[`-DKERNEL_${kernel.toUpperCase()}`, `-sSTACK_SIZE=${unit.stackKiB * limbs}KB`],
    ...unit.folders.map((folder) => `-Icore_c/curves/${folder}`),
    ...[`-DUNIT="../core_c/${unit.source}"`, 'wasm/module.c'],
  ];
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

function backends(unit: Unit): Record<Backend, string[]> {
  // Where a curve has the polynomial kernel, it is faster than the plain one, but not the fused one.
  const hasPolynomial = tablesOf(unit, 'polynomial') !== undefined;
  const kernel = values.kernel ?? (hasPolynomial ? 'polynomial' : 'plain');
  return {
    simd128: unitFlags(unit, kernel),
    'relaxed-simd': [...unitFlags(unit, 'fused'), '-mrelaxed-simd'],
  };
}

async function compile(flags: readonly string[], output: string): Promise<void> {
  const names = values.names ? ['--profiling-funcs'] : [];
  await promisify(execFile)('emcc', [...FLAGS, ...flags, ...names, '-o', output], { cwd: root });
  chmodSync(resolve(root, output), 0o644); // The linker marks it as executable.
}

for (const name of positionals.length
  ? positionals
  : [...UNITS.keys(), ...INSECURE_MODULES.keys()]) {
  const insecure = INSECURE_MODULES.get(name);
  if (insecure) {
    await compile(insecure, `${values.out ?? 'wasm/insecure'}/${name}.wasm`);
    continue;
  }
  const unit = UNITS.get(name);
  if (!unit) throw new Error(`there is no module named ${name}`);
  await Promise.all(
    Object.entries(backends(unit)).map(([backend, flags]) =>
      compile(flags, `${values.out ?? 'wasm/modules'}/${name}.${backend}.wasm`),
    ),
  );
}
