// Constant time under Valgrind, and wiping, on the optimised library from each compiler.
import { build, pass, type Scope } from './builds.ts';

/** The curves and back ends that a test of secrets/ has passed on. */
const subjects = (output: string): string =>
  [...output.matchAll(/^passed: (.*)/gm)]
    .map((match) => match[1]!)
    .filter((subject) => !subject.endsWith('default'))
    .join(', ');

export function checkSecrets(scope: Scope, compilers = ['gcc', 'clang']): void {
  for (const compiler of compilers) {
    const folder = build(scope, {
      name: `secrets-${compiler}`,
      compiler,
      optimize: '-O2',
      flags: ['-include', `${scope.tree}/test/c/evidence/secrets/declassify.h`],
      targets: ['constant_time', 'wiping'],
    });
    const marked = pass('valgrind', ['-q', '--error-limit=no', `${folder}/secrets/constant_time`]);
    console.log(`constant time with ${compiler}: ${subjects(marked)}`);
    console.log(`wiping with ${compiler}: ${subjects(pass(`${folder}/secrets/wiping`, []))}`);
  }
}
