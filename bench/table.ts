import type { Result } from './suite.js';

/** Three digits, or all that stand before the point. */
export const formatFigure = (value: number): string =>
  value < 99.95 ? value.toPrecision(3) : value.toFixed(0);

export const formatRatio = (ratio: number): string => ratio.toFixed(ratio < 2 ? 2 : 1);

export function formatRow(label: string, [ours, ...peers]: Result['timings']): string {
  const time = (ms: number): string => formatFigure(ms).padStart(9);
  const cells = peers
    .toSorted((a, b) => a.best - b.best)
    .map(({ library, best, ratio }) =>
      `${time(best)} ${library} (${formatRatio(ratio)}x)`.padEnd(31),
    );
  return `  ${label.padEnd(34)}${time(ours.best)}  ${cells.join('')}`.trimEnd();
}

/** The results that have a peer, the one with the least lead over its fastest peer first. */
export function sortByGap(results: readonly Result[]): Result[] {
  const lead = ({ timings }: Result): number =>
    Math.min(...timings.slice(1).map(({ ratio }) => ratio));
  return results.filter(({ timings }) => timings.length > 1).sort((a, b) => lead(a) - lead(b));
}
