// Checks that each layer of core_c uses only those below it, and that every header compiles alone.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const CORE = fileURLToPath(new URL('../core_c/', import.meta.url));

/** From the bottom up. Folders and files in one row may not use each other. */
const LAYERS = [
  ['strict_math.h', 'include/pairkit_enums.h'],
  ['compiler.h', 'exports.h'],
  ['curves/'],
  ['parameters.h'],
  ['integers/'],
  // The bound proof's back end stands in for an instruction set.
  ['proof/forms'],
  ['proof/lanes'],
  ['lanes/'],
  ['kernels/'],
  ['formulas/'],
  ['fields/', 'proof/', 'insecure/'],
  ['groups/'],
  ['codecs/', 'hashing/'],
  ['pairing/', 'lists/'],
  ['batches/'],
  ['api.h'],
  ['curve.c', 'include/'],
  ['native/'],
];

/** How to compile the headers that need more than bn254 and mont64. The first match counts. */
const SETTINGS: [RegExp, string][] = [
  [/^insecure.*(prime|degree2|tate|projective)/, '-Iinsecure/settings/k2-1536 -DKERNEL_MONT64'],
  [/^insecure.*carryless/, '-Iinsecure/settings/k12-439 -DMULTIPLIER_CARRYLESS -march=native'],
  [/^insecure/, '-Iinsecure/settings/k12-439'],
  [/ifma/, '-Icurves/bn254 -DKERNEL_IFMA'],
  [/^proof/, '-Icurves/bn254 -DKERNEL_PLAIN -DBOUND_PROOF'],
  [
    /^(lists\/.*scalar|formulas\/polynomials)|shared_factor/,
    '-Icurves/bn254/scalars -DKERNEL_PLAIN',
  ],
  [/sswu/, '-Icurves/bls12-381 -DKERNEL_MONT64'],
  [/eisenstein\/plain/, '-Icurves/bls12-381 -DKERNEL_PLAIN'],
  [/eisenstein/, '-Icurves/bls12-381/narrow -Icurves/bls12-381 -DKERNEL_FUSED -march=native'],
  [/polynomial\.h$/, '-Icurves/bn256 -DKERNEL_POLYNOMIAL'],
  [/avx512/, '-Icurves/bn254 -DKERNEL_FUSED -DWAYS=4 -mavx512f -mfma'],
  [/avx2|spread|transposing|fused/, '-Icurves/bn254 -DKERNEL_FUSED -DWAYS=2 -mavx2 -mfma'],
  [/^(lanes|kernels\/(doubles|limbs))/, '-Icurves/bn254 -DKERNEL_PLAIN'],
  [/./, '-Icurves/bn254 -DKERNEL_MONT64'],
];

/** The headers that this machine's compiler has no instructions for. */
const FOREIGN =
  process.arch === 'x64' ? /neon|simd128/ : /avx|sse2|simd128|spread|transposing|fused/;

const sources = new Map(
  readdirSync(CORE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(c|h|inc)$/.test(file))
    .map((file) => [file, readFileSync(CORE + file, 'utf8').replace(/\/\*.*?\*\//gs, '')]),
);

function placeOf(file: string): { level: number; name: string } {
  for (const [level, row] of LAYERS.entries()) {
    const name = row.find((start) => file.startsWith(start));
    if (name) return { level, name };
  }
  throw new Error(`core_c/${file} is in no layer`);
}

/** The files that a file includes, and those that define the functions that it calls by linking. */
function usedBy(file: string, code: string): string[] {
  const included = [...code.matchAll(/#include "(.*)"/g)].flatMap(
    ([, path]) => [join(dirname(file), path), path].find((one) => sources.has(one)) ?? [],
  );
  const linked = [...code.matchAll(/^ +.*(PAIRKIT_API\(\w+\))\(/gm)].flatMap(([, name]) =>
    [...sources]
      .filter(([, other]) => other.split(name).some((rest) => /^\([^;{]*\) {/.test(rest)))
      .map(([other]) => other),
  );
  return [...included, ...linked];
}

function layerFaults(file: string, code: string): string[] {
  const own = placeOf(file);
  const faults = usedBy(file, code)
    .filter((used) => placeOf(used).name !== own.name && placeOf(used).level >= own.level)
    .map((used) => `${file} uses ${used}, which is not below it`);
  if (own.name === 'pairing/' && /\b(WAYS|SIDES)\b/.test(code)) {
    faults.push(`${file} knows the width of a vector, which belongs in batches/`);
  }
  return faults;
}

async function compileFaults(header: string): Promise<string[]> {
  const flags = SETTINGS.find(([pattern]) => pattern.test(header))![1].split(' ');
  const alone = ['-fsyntax-only', '-Werror=implicit', '-include', header, '-xc', '/dev/null'];
  try {
    await promisify(execFile)(process.env.CC ?? 'cc', [...flags, ...alone], { cwd: CORE });
    return [];
  } catch (error) {
    return [`${header} does not compile alone: ${/.*error: .*/.exec(String(error))?.[0] ?? error}`];
  }
}

const faults = [...sources].flatMap(([file, code]) => layerFaults(file, code));
// Generated tables are data, which their one reader includes after its types.
const headers = [...sources.keys()].filter(
  (file) =>
    file.endsWith('.h') && !/^(curves|insecure\/settings)\//.test(file) && !FOREIGN.test(file),
);
const waiting = headers.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const header of waiting) faults.push(...(await compileFaults(header)));
  }),
);
console.log(
  faults.join('\n') ||
    `layers: ${sources.size} files in order, ${headers.length} headers compile alone`,
);
process.exitCode = faults.length ? 1 : 0;
