// The measurements as Markdown tables.
import { PUBLISHED } from './published.ts';
import { LIST_PAIRS, ROWS, type Row } from './rows.ts';

/** A contender's least times, in nanoseconds. */
export interface Result {
  readonly curve: string;
  readonly name: string;
  readonly isPeer: boolean;
  readonly times: Readonly<Record<string, number>>;
}

export function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, k) => Math.max(3, ...rows.map((row) => row[k].length)));
  const line = (row: string[]): string =>
    `| ${row.map((text, k) => (k ? text.padStart(widths[k]) : text.padEnd(widths[k]))).join(' | ')} |`;
  const rule = widths.map((width, k) => (k ? ':' : '').padStart(width, '-'));
  return [rows[0], rule, ...rows.slice(1)].map(line).join('\n');
}

function cell({ key, pairs = 1 }: Row, { times }: Result, gigahertz: number): string {
  const [operation, divisor] = key.split('/');
  if (!(operation in times)) return '';
  if (divisor) return (times[operation] / times[divisor]).toFixed(2);
  const cycles = (times[operation] * gigahertz) / pairs;
  return cycles.toLocaleString('en-US', { maximumSignificantDigits: cycles < 100 ? 2 : 3 });
}

export function curveTable(curve: string, results: readonly Result[], gigahertz: number): string {
  const ofCurve = results.filter((result) => result.curve === curve);
  const papers = PUBLISHED[curve] ?? [];
  return table([
    [curve, ...ofCurve.map(({ name }) => name), ...papers.map(({ heading }) => heading)],
    ...ROWS.map((row) => [
      row.label,
      ...ofCurve.map((result) => cell(row, result, gigahertz)),
      ...papers.map(({ figures }) => figures[row.key] ?? ''),
    ]),
  ]);
}

const JOBS = { pairing: 'one pairing', each: '20 at once', product: 'product of 20' };

/** Every back end against the fastest peer, on the curves that have one. */
export function ratioTable(results: readonly Result[]): string {
  const rows = [['Curve, job', 'Back end', 'us', 'Fastest peer', 'us', 'Ratio']];
  for (const curve of new Set(results.map((result) => result.curve))) {
    const ofCurve = results.filter((result) => result.curve === curve);
    for (const [job, label] of Object.entries(JOBS)) {
      const timeOf = ({ times }: Result): number => times[job] ?? LIST_PAIRS * times.pairing;
      const [peer] = ofCurve.filter(({ isPeer }) => isPeer).sort((a, b) => timeOf(a) - timeOf(b));
      if (!peer) continue;
      for (const ours of ofCurve.filter(({ isPeer }) => !isPeer)) {
        const ratio = timeOf(peer) / timeOf(ours);
        rows.push([
          `${curve}, ${label}`,
          ...[ours, peer].flatMap((result) => [result.name, (timeOf(result) / 1000).toFixed(0)]),
          ratio.toFixed(2),
        ]);
      }
    }
  }
  return table(rows);
}
