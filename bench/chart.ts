// A bar chart in SVG, with one panel and one linear scale for each job.

import { CHARTED } from './headline.js';
import type { Result } from './suite.js';
import { formatFigure, formatRatio } from './table.js';

const [MARGIN, PANEL_WIDTH, PANEL_GAP, ROW] = [20, 400, 24, 22];
const [NAME_WIDTH, BAR_WIDTH, BAR_HEIGHT] = [100, 180, 14];
const WIDTH = 2 * MARGIN + 2 * PANEL_WIDTH + PANEL_GAP;

// It has its own background, since the page around it may not follow the reader's colour scheme.
const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #57606a }
  .strong { font-weight: 600; fill: #1f2328 }
  .page { fill: #fff } .ours { fill: #0969da } .peer { fill: #afb8c1 }
  @media (prefers-color-scheme: dark) {
    text { fill: #9da7b3 } .strong { fill: #f0f6fc }
    .page { fill: #0d1117 } .ours { fill: #4493f8 } .peer { fill: #59636e }
  }`;

function text(x: number, y: number, content: string, isStrong = false): string {
  const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}"${isStrong ? ' class="strong"' : ''}>${escaped}</text>`;
}

function panel(left: number, top: number, caption: string, { timings }: Result): string[] {
  const slowest = Math.max(...timings.map(({ best }) => best));
  const rows = timings
    .toSorted((a, b) => a.best - b.best)
    .flatMap(({ library, best, ratio }, row) => {
      const isOurs = library === timings[0].library;
      const [x, y] = [left + NAME_WIDTH, top + ROW * (row + 1)];
      const width = Math.max(1, Math.round((BAR_WIDTH * best) / slowest));
      const label = `${formatFigure(best)} ms${isOurs ? '' : ` (${formatRatio(ratio)}×)`}`;
      return [
        text(left, y, library, isOurs),
        `<rect class="${isOurs ? 'ours' : 'peer'}" x="${x}" y="${y - BAR_HEIGHT + 2}" width="${width}" height="${BAR_HEIGHT}" rx="2"/>`,
        text(x + width + 6, y, label, isOurs),
      ];
    });
  return [text(left, top, caption, true), ...rows];
}

/** Draws those of the charted jobs that have a result. `setting` names the CPU and the runtime. */
export function drawChart(results: readonly Result[], setting: string): string {
  const panels = CHARTED.flatMap(([curve, job, caption]) => {
    const result = results.find((result) => result.curve === curve && result.job === job);
    return result ? [{ caption, result }] : [];
  });
  if (panels.length === 0) throw new Error('none of the charted jobs ran: try --headline');

  const shapes: string[] = [];
  let top = MARGIN + 12;
  for (let first = 0; first < panels.length; first += 2) {
    const pair = panels.slice(first, first + 2);
    pair.forEach(({ caption, result }, column) => {
      shapes.push(...panel(MARGIN + column * (PANEL_WIDTH + PANEL_GAP), top, caption, result));
    });
    top += ROW * (2 + Math.max(...pair.map(({ result }) => result.timings.length)));
  }
  const note = `Best times; shorter is better. ${setting}, ${panels[0].result.backend}.`;
  const height = top + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    '<title>The time per call of pairkit and of other libraries</title>',
    `<style>${STYLE}\n</style>`,
    `<rect class="page" width="${WIDTH}" height="${height}" rx="6"/>`,
    ...shapes,
    text(MARGIN, top, note),
    '</svg>\n',
  ].join('\n');
}
