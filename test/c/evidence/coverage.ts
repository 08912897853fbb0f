// Line coverage of core_c by the C tests.
import { readdirSync, rmSync } from 'node:fs';
import { build, Finding, passTests, testsOf, type Scope } from './builds.ts';
import { readCoverage } from './gcov.ts';

const LEAST_PERCENT = 95;

/** The tests that run the library's own objects. The kernels' tests could only add to the figure. */
const PROGRAMS = ['library_tests', 'rare_cases.bn254'];

export function checkCoverage(scope: Scope): void {
  // The supersingular pairings would take twice as long as all the rest, so only a full run has them.
  const programs = scope.curves ? PROGRAMS : [...PROGRAMS, 'test_insecure'];
  const objects = scope.curves ? 'core_[^/]+|front' : 'core_[^/]+|front|pairkit_insecure_[^/]+';
  const folder = build(scope, {
    name: 'coverage',
    compiler: 'gcc',
    optimize: '-Og',
    flags: ['--coverage', '-DNO_UNROLLING'],
    targets: programs,
  });
  const filesLike = (pattern: RegExp): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => `${folder}/${file}`);
  const measure = (tests: string) => {
    passTests(folder, tests);
    const { lines } = readCoverage(scope.tree, filesLike(RegExp(`/(${objects})[.]dir/.*gcno$`)));
    const missed = [...lines].filter(([, ran]) => !ran).map(([place]) => place);
    return { missed, total: lines.size, percent: 100 * (1 - missed.length / lines.size) };
  };

  for (const file of filesLike(/\.gcda$/)) rmSync(file);
  if (measure('^hashing').percent >= LEAST_PERCENT) {
    throw new Error('the control failed: one suite alone seems to cover the core');
  }
  const { missed, total, percent } = measure(testsOf(folder, programs));
  console.log(
    `coverage: ${total - missed.length} of ${total} lines`,
    ...missed.map((place) => `\n  not ${place}`),
  );
  if (percent < LEAST_PERCENT) throw new Finding(`coverage is below ${LEAST_PERCENT}%`);
}
