// Reads what gcov knows about the core's lines.
import { relative } from 'node:path';
import { run } from './builds.ts';

interface Report {
  files: {
    file: string;
    lines: { line_number: number; count: number; branches: { count: number }[] }[];
    functions: { name: string; execution_count: number }[];
  }[];
}

export interface Coverage {
  /** Whether each line, such as "formulas/field.h:12", ran in any of the objects. */
  lines: Map<string, boolean>;
  /** The same for each way out of a condition, such as "formulas/field.h:12:0". */
  branches: Map<string, boolean>;
  /** The functions that some object has and did not run. */
  idle: Set<string>;
}

function record(ran: Map<string, boolean>, place: string, count: number): void {
  ran.set(place, count > 0 || ran.get(place) === true);
}

/** `notes` are .gcno files. */
export function readCoverage(tree: string, notes: readonly string[]): Coverage {
  const coverage: Coverage = { lines: new Map(), branches: new Map(), idle: new Set() };
  const reports = run('gcov', ['--json-format', '--branch-probabilities', '--stdout', ...notes]);
  for (const text of reports.trim().split('\n')) {
    for (const { file, lines, functions } of (JSON.parse(text) as Report).files) {
      const path = relative(`${tree}/core_c`, file);
      if (path.startsWith('..')) continue;
      for (const { line_number, count, branches } of lines) {
        const place = `${path}:${line_number}`;
        record(coverage.lines, place, count);
        branches.forEach((branch, k) => record(coverage.branches, `${place}:${k}`, branch.count));
      }
      for (const { name, execution_count } of functions) {
        if (!execution_count) coverage.idle.add(name);
      }
    }
  }
  return coverage;
}
