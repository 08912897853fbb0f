// Does the bound proof reach all the floating-point arithmetic that the exported functions do?
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { attempt, Finding, pass, run, type Scope } from './builds.ts';
import { readCoverage } from './gcov.ts';

interface Layout {
  tree: string;
  curve: string;
  /** The unit of the core that it serves, and the program in reach/ that calls its functions. */
  unit: 'curve' | 'points' | 'scalars';
  kernel: string;
  /** `/narrow` for a layout that wide vectors do not use, and else empty. */
  variant: string;
  folder: string;
}

const PROVED = /^(formulas|kernels)\//;

/** Nothing is optimised or inlined, so that each line and call stands for itself. */
function compile(
  { tree, curve, unit, kernel, variant, folder }: Layout,
  name: string,
  args: string[],
): string {
  const headers = `${tree}/core_c/curves/${curve}`;
  run('gcc', [
    ...['-O0', '-Dalways_inline=', '-DNO_UNROLLING', '-ffp-contract=off'],
    ...[`-I${tree}/core_c`, `-I${tree}/test/c/support`],
    ...[`-I${headers}/${unit}`, `-I${headers}${variant}`, `-I${headers}`],
    ...[`-DKERNEL_${kernel.toUpperCase()}`, ...args, '-lm', '-o', `${folder}/${name}`],
  ]);
  return `${folder}/${name}`;
}

const narrow = ({ kernel }: Layout): string[] => (kernel === 'fused' ? ['-mfma'] : []);

/** Returns how much of the formulas and the kernel the exported functions execute. */
function compareLines(layout: Layout, checker: string): string {
  const { tree, unit, folder } = layout;
  const exports = `${tree}/test/c/evidence/reach/${unit}.c`;
  const keepAssembly = ['-g1', '-save-temps=obj'];
  pass(compile(layout, 'real', ['--coverage', ...keepAssembly, ...narrow(layout), exports]), []);
  pass(compile(layout, 'checked', ['--coverage', `${tree}/core_c/proof/prove.c`, checker]), []);
  const real = readCoverage(tree, [`${folder}/real-${unit}.gcno`]);
  const checked = readCoverage(tree, [`${folder}/checked-prove.gcno`]);

  const uncalled = [...real.idle].filter((name) => name.startsWith('pairkit_'));
  if (uncalled.length) throw new Finding(`reach/${unit}.c does not call ${uncalled.join(', ')}`);
  const counts = (['lines', 'branches'] as const).map((kind) => {
    const executed = [...real[kind]]
      .filter(([place, ran]) => ran && PROVED.test(place) && !isCarrySwitch(tree, place))
      .map(([place]) => place);
    const missed = executed.filter((place) => !checked[kind].get(place));
    if (missed.length) throw new Finding(`the proof misses the ${kind} ${missed.join(', ')}`);
    return `${executed.length} ${kind}`;
  });
  return counts.join(', ');
}

/** The prover has its own carry_is_needed, so that it can try other sets of carries. */
function isCarrySwitch(tree: string, place: string): boolean {
  const [file, line] = place.split(':');
  const text = readFileSync(`${tree}/core_c/${file}`, 'utf8').split('\n')[Number(line) - 1]!;
  return /INLINE bool carry_is_needed|return \(NEEDED_CARRIES/.test(text);
}

/** The functions of the core in an assembly file, each with its source file and instructions. */
function functionsIn(
  tree: string,
  assembly: string,
): { name: string; file: string; body: string }[] {
  const files = new Map([...assembly.matchAll(/\.file (\d+) "(.*)"/g)].map((m) => [m[1], m[2]!]));
  return [...assembly.matchAll(/\.type\t(\w+), @function\n(.*?)\.size\t/gs)].flatMap((match) => {
    const file = relative(`${tree}/core_c`, files.get(/\.loc (\d+)/.exec(match[2]!)![1])!);
    return file.startsWith('..') ? [] : [{ name: match[1]!, file, body: match[2]! }];
  });
}

/**
 * The poison in formulas.h stops only names. A cast, a macro or a helper would get round it, so
 * this reads the machine code. Returns how many formulas the rest of the core uses.
 */
function checkBoundary({ tree, unit, folder }: Layout): number {
  const arithmetic = /\tv?((add|sub|mul|div|sqrt|fn?m(add|sub)\d*)[ps][sd]|cvt\w+)\t/;
  const claims = readFileSync(`${tree}/core_c/proof/claims.h`, 'utf8');
  const functions = functionsIn(tree, readFileSync(`${folder}/real-${unit}.s`, 'utf8'));
  const inside = functions.filter(
    ({ file }) => PROVED.test(file) || /^lanes\/(?!rounding)/.test(file),
  );
  const guarded = new Set(inside.map(({ name }) => name));
  guarded.delete('place_of'); // It computes an index.
  const used = new Set<string>();
  for (const { name, file, body } of functions) {
    if (guarded.has(name)) continue;
    if (arithmetic.test(body)) throw new Finding(`${name} in ${file} computes on doubles`);
    for (const [, target] of body.matchAll(/\t(?:call|leaq)\t(\w+)/g)) {
      if (!guarded.has(target!)) continue;
      if (!claims.includes(`CLAIM(${target}(`))
        throw new Finding(`${name} uses ${target}, unclaimed`);
      used.add(target!);
    }
  }
  if (!used.size) throw new Error('no calls were found in the assembly');
  return used.size;
}

/** The flags of each wide back end of a kernel, by the instruction set that the first one names. */
function wideBackends({ tree, kernel }: Layout): [string, string[]][] {
  const list = readFileSync(`${tree}/core_c/cmake/backends.cmake`, 'utf8');
  const row = RegExp(`KERNEL ${kernel.toUpperCase()} .* WAYS (\\d) FLAGS (-m(\\w+).*)\\)`, 'g');
  const wide = [...list.matchAll(row)];
  if (!wide.length) throw new Error('backends.cmake names no wide back end');
  return wide.map(([, ways, flags, name]) => [name!, [...flags!.split(' '), `-DWAYS=${ways}`]]);
}

/** Returns the wide vectors that this processor has; they all give the limbs of one pair. */
function compareWideVectors(layout: Layout): string[] {
  const sources = ['evidence/reach/limbs.c', 'support/check.c'].map(
    (file) => `${layout.tree}/test/c/${file}`,
  );
  const limbs = (flags: string[]) => pass(compile(layout, 'limbs', [...flags, ...sources]), []);
  const expected = limbs(narrow(layout)).split('\n');
  const native = attempt('gcc', ['-march=native', '-dM', '-E', '-xc', '/dev/null']).stdout;
  const present = wideBackends(layout).filter(([name]) => native.includes(name.toUpperCase()));
  for (const [name, flags] of present) {
    for (const sides of ['1', 'WAYS']) {
      const lines = limbs([...flags, `-DSIDES=${sides}`]).split('\n');
      const differing = expected.find((line, k) => line !== lines[k]);
      if (differing) throw new Finding(`${name} gives other limbs in ${differing.slice(17)}`);
    }
  }
  return present.map(([name]) => name);
}

/** Each unit of each curve, with each kernel on limbs. Lists may share the curve's layout. */
function unitsIn(tree: string): Pick<Layout, 'curve' | 'unit' | 'kernel' | 'variant'>[] {
  const files = readdirSync(`${tree}/core_c/curves`, { recursive: true, encoding: 'utf8' });
  return files.flatMap((file) => {
    const [, curve, variant = '', kernel] =
      /^([^/]*)(\/narrow)?\/(\w*)_carries\.h$/.exec(file) ?? [];
    if (!curve || !kernel) return [];
    const hasLists = files.includes(`${curve}/scalars/${kernel}_carries.h`);
    const units = (['curve', 'points', 'scalars'] as const).slice(0, hasLists ? 3 : 1);
    return units
      .filter((unit) => !variant || unit !== 'scalars')
      .map((unit) => ({ curve, unit, kernel, variant }));
  });
}

/** Looks at each layout of the scope's curves, or only at one kernel's. */
export function checkReach({ tree, curves }: Scope, onlyKernel?: string): void {
  const top = `${tree}/build/evidence/reach`;
  rmSync(top, { recursive: true, force: true });
  mkdirSync(top, { recursive: true });
  run('gcc', ['-O2', '-c', `${tree}/core_c/proof/forms.c`, '-o', `${top}/forms.o`]);
  for (const { curve, unit, kernel, variant } of unitsIn(tree)) {
    if (curves && !curves.includes(curve)) continue;
    if (onlyKernel && kernel !== onlyKernel) continue;
    const layout = {
      tree,
      curve,
      unit,
      kernel,
      variant,
      folder: `${top}/${curve}-${unit}-${kernel}${variant}`,
    };
    mkdirSync(layout.folder, { recursive: true });
    const lines = compareLines(layout, `${top}/forms.o`);
    const formulas = checkBoundary(layout);
    const wide = /^(fused|ifma)$/.test(kernel) && !variant ? compareWideVectors(layout) : [];
    const same = wide.length ? `; the same limbs with ${wide.join(' and ')}` : '';
    console.log(
      `proof of ${curve} ${unit} ${kernel}${variant}: all ${lines} and ${formulas} formulas${same}`,
    );
  }
}
