// Evidence about the native core, on x86-64 Linux. docs/security.md says what each check shows.
//
//   npm run test:c:evidence                         every check, on a few curves
//   npm run test:c:evidence -- --all [CHECK...]     on all curves
//   npm run test:c:evidence -- fuzz --all --minutes 30
//   npm run test:c:evidence -- faults --plant [--only PATTERN]
import { parseArgs } from 'node:util';
import { root, type Scope } from './builds.ts';
import { checkCoverage } from './coverage.ts';
import { checkFaultsApply, plantFaults } from './faults.ts';
import { fuzz } from './fuzz.ts';
import { checkReach } from './reach.ts';
import { checkSecrets } from './secrets.ts';

const { values, positionals } = parseArgs({
  options: {
    all: { type: 'boolean' },
    minutes: { type: 'string' },
    plant: { type: 'boolean' },
    only: { type: 'string' },
  },
  allowPositionals: true,
});

const everything: Scope = { tree: root };
const unlessAll = (curves: string[], backends?: string[]): Scope =>
  values.all ? everything : { tree: root, curves, backends };

const checks: Record<string, () => void> = {
  faults: () => (values.plant ? plantFaults(RegExp(values.only ?? '.')) : checkFaultsApply()),
  reach: () => checkReach(everything),
  // Between them these have both families, both maps and every kernel.
  secrets: () =>
    checkSecrets(
      unlessAll(
        ['bls12-381', 'bn256'],
        ['ifma', 'ifma_model', 'avx2', 'fma', 'sse2', 'polynomial'],
      ),
    ),
  fuzz: () =>
    fuzz(unlessAll(['bls12-381', 'bn254'], ['avx2', 'sse2']), Number(values.minutes ?? 0)),
  coverage: () => checkCoverage(unlessAll(['bn256', 'bls12-381', 'bn254'])),
};

for (const name of positionals.length ? positionals : Object.keys(checks)) {
  const check = checks[name];
  if (!check) throw new Error(`no check ${name}; there are ${Object.keys(checks).join(', ')}`);
  check();
}
