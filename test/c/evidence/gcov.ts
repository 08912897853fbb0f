// Reads what gcov knows about the core's lines.
import { relative } from 'node:path';
import { run } from './builds.ts';

interface Report {
  files: {
    file: string;
    lines: { line_number: number; count: number }[];
    functions: { name: string; execution_count: number }[];
  }[];
}

export interface Coverage {
  /** Whether each line, such as "formulas/field.h:12", ran in any of the objects. */
  lines: Map<string, boolean>;
  /** The functions that some object has and did not run. */
  idle: Set<string>;
}

/** `notes` are .gcno files. */
export function readCoverage(tree: string, notes: readonly string[]): Coverage {
  const coverage: Coverage = { lines: new Map(), idle: new Set() };
  const reports = run('gcov', ['--json-format', '--stdout', ...notes]);
  for (const text of reports.trim().split('\n')) {
    for (const { file, lines, functions } of (JSON.parse(text) as Report).files) {
      const path = relative(`${tree}/core_c`, file);
      if (path.startsWith('..')) continue;
      for (const { line_number, count } of lines) {
        const place = `${path}:${line_number}`;
        coverage.lines.set(place, count > 0 || coverage.lines.get(place) === true);
      }
      for (const { name, execution_count } of functions) {
        if (!execution_count) coverage.idle.add(name);
      }
    }
  }
  return coverage;
}
