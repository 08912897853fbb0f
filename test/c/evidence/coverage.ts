// Line coverage of core_c by the C tests.
import { readdirSync, rmSync } from 'node:fs';
import { build, Finding, passTests, testsOf, type Scope } from './builds.ts';
import { readCoverage } from './gcov.ts';

const LEAST_PERCENT = 95;

/** The tests that run the library's own objects. The kernels' tests could only add to the figure. */
const PROGRAMS = ['library_tests', 'rare_cases.bn254', 'test_insecure'];

export function checkCoverage(scope: Scope): void {
  const folder = build(scope, {
    name: 'coverage',
    compiler: 'gcc',
    optimize: '-Og',
    flags: ['--coverage', '-DNO_UNROLLING'],
    targets: PROGRAMS,
  });
  const filesLike = (pattern: RegExp): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => `${folder}/${file}`);
  const measure = (tests: string) => {
    passTests(folder, tests);
    const { lines } = readCoverage(
      scope.tree,
      filesLike(/\/(core_[^/]+|front|pairkit_insecure_[^/]+)\.dir\/.*\.gcno$/),
    );
    const missed = [...lines].filter(([, ran]) => !ran).map(([place]) => place);
    return { missed, total: lines.size, percent: 100 * (1 - missed.length / lines.size) };
  };

  for (const file of filesLike(/\.gcda$/)) rmSync(file);
  if (measure('^hashing').percent >= LEAST_PERCENT) {
    throw new Error('the control failed: one suite alone seems to cover the core');
  }
  const { missed, total, percent } = measure(testsOf(folder, PROGRAMS));
  console.log(`coverage: ${percent.toFixed(1)}% of ${total} lines. Not run: ${missed.join(' ')}`);
  if (percent < LEAST_PERCENT) throw new Finding(`coverage is below ${LEAST_PERCENT}%`);
}
