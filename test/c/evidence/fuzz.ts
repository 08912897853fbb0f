// libFuzzer with ASan and UBSan on the targets of fuzz/.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { build, pass, run, type Scope } from './builds.ts';

/** Each target's share of a long run. */
const SHARES: Record<string, number> = { decoders: 0.3, operations: 0.55, insecure: 0.15 };
/** Changed seeds in a short run. It counts runs and not seconds, so it can be repeated. */
const SHORT_RUN = 200;

export function fuzz(scope: Scope, minutes?: number, targets = Object.keys(SHARES)): void {
  const folder = build(scope, {
    name: 'fuzz',
    compiler: 'clang',
    optimize: '-O1',
    flags: [
      ...['-fsanitize=fuzzer-no-link,address,undefined', '-fno-sanitize-recover=all'],
      // The arithmetic compares only loop counters, and tracing those takes most of the time.
      ...['-fno-sanitize-coverage=trace-cmp', '-gline-tables-only', '-DNO_UNROLLING'],
    ],
    targets: targets.map((target) => `fuzz_${target}`),
  });
  for (const target of targets) {
    const program = `${folder}/fuzz/fuzz_${target}`;
    const corpus = `${folder}/corpus/${target}`;
    rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus, { recursive: true });
    run(program, [`--write-seeds=${corpus}`]);
    const seeds = readdirSync(corpus).length;
    const limit = minutes
      ? [`-max_total_time=${Math.ceil(60 * minutes * SHARES[target]!)}`]
      : ['-seed=1', `-runs=${seeds + SHORT_RUN}`];
    const output = pass(program, [corpus, `-artifact_prefix=${folder}/`, ...limit]);
    console.log(`fuzz ${target}: ${seeds} seeds. ${/^Done .*/m.exec(output)![0]}`);
  }
}
