// Plants each fault of the table in a copy of the core, and requires that its check catches it.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, Finding, passTests, root } from './builds.ts';
import { type Fault, FAULTS } from './fault-table.ts';
import { fuzz } from './fuzz.ts';
import { checkReach } from './reach.ts';
import { checkSecrets } from './secrets.ts';

const tree = `${root}/build/evidence/faulty`;

function planted(source: string, { what, edit: [file, from, to] }: Fault): string {
  const pieces = source.split(from);
  if (pieces.length !== 2) {
    throw new Error(`"${what}" needs its text once in ${file}, not ${pieces.length - 1} times`);
  }
  return pieces.join(to);
}

export function checkFaultsApply(): void {
  for (const fault of FAULTS)
    planted(readFileSync(`${root}/core_c/${fault.edit[0]}`, 'utf8'), fault);
  console.log(`faults: all ${FAULTS.length} still apply`);
}

function programOf(test: string): string {
  if (test.startsWith('proof.')) return test.replace('proof', 'prove').replaceAll('.', '_');
  return /^(kernel|rare_cases|checker)/.test(test) ? test.replace('.oracle', '') : 'library_tests';
}

/** Builds only the fault's curve and back end. A build that fails does not count as a catch. */
function runCheck({ caughtBy, curve, backend }: Fault): void {
  const scope = { tree, curves: [curve], backends: [backend] };
  if (caughtBy === 'secrets') return checkSecrets(scope, ['gcc']);
  if (caughtBy.startsWith('fuzz.')) return fuzz(scope, undefined, [caughtBy.slice(5)]);
  if (caughtBy === 'reach') return checkReach(scope, backend);
  const folder = build(scope, {
    name: `${curve}-${backend}`,
    compiler: 'gcc',
    optimize: '-O1',
    flags: [],
    targets: [programOf(caughtBy)],
  });
  const vectors = resolve(root, process.env.PAIRKIT_VECTORS ?? '../shared/vectors');
  passTests(folder, `^${caughtBy}$`, { PAIRKIT_VECTORS: vectors });
}

/** The line of a check's output that says what it found, or nothing if it passes. */
function findingWith(fault: Fault): string | undefined {
  const path = `${tree}/core_c/${fault.edit[0]}`;
  const source = readFileSync(path, 'utf8');
  writeFileSync(path, planted(source, fault));
  try {
    runCheck(fault);
    return undefined;
  } catch (error) {
    if (!(error instanceof Finding)) throw error;
    const reason = /(failed: .+|not proved.*|ERROR: .*)/.exec(error.message)?.[0];
    return reason ?? error.message.split('\n')[0];
  } finally {
    writeFileSync(path, source);
  }
}

/** `only` picks faults by their description or their check. */
export function plantFaults(only = /./): void {
  rmSync(tree, { recursive: true, force: true });
  for (const path of ['core_c', 'test/c', 'test/vectors/oracle', 'bench/native/insecure.c']) {
    cpSync(`${root}/${path}`, `${tree}/${path}`, { recursive: true });
  }
  const chosen = FAULTS.filter(({ what, caughtBy }) => only.test(what) || only.test(caughtBy));
  // A catch means something only if the same check passes without the fault.
  const byCheck = new Map(chosen.map((f) => [`${f.caughtBy} ${f.curve} ${f.backend}`, f]));
  for (const fault of byCheck.values()) runCheck(fault);
  let caught = 0;
  for (const fault of chosen) {
    const finding = findingWith(fault);
    if (finding) caught++;
    console.log(`${finding ? 'caught' : 'MISSED'}: ${fault.what} (${finding ?? fault.caughtBy})`);
  }
  console.log(`faults: ${caught} of ${chosen.length} caught`);
  if (caught < chosen.length) throw new Finding('the suite misses a fault');
}
