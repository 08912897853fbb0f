import { JOBS } from '../race/racer.js';
import type { JobName, RaceReport } from '../race/racer.js';
import { byId, element, show } from './dom.js';

const formatTime = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 1)} ms`;

/** Until the race is over the engine is still warming up, so the bars have no figures. */
function chart(
  title: string,
  times: Readonly<Record<string, number>>,
  isOver: boolean,
): HTMLElement {
  const slowest = Math.max(...Object.values(times));
  const rows = Object.entries(times).map(([library, ms]) => {
    const isOurs = library === 'pairkit';
    const bar = element('span', 'bar');
    bar.style.width = `${(100 * ms) / slowest}%`;
    const ratio = isOurs ? '' : ` · ${(ms / times.pairkit).toFixed(1)}×`;
    const time = element('span', 'time', isOver ? formatTime(ms) + ratio : '…');
    return element('li', isOurs ? 'ours' : '', element('span', '', library), time, bar);
  });
  return element('div', 'chart', element('h3', '', title), element('ul', '', ...rows));
}

/** Each race gets a new worker, which is also what loads the other libraries. */
export function startRacePanel(): void {
  const button = byId('race');
  const meter = byId<HTMLProgressElement>('race-progress');
  let worker: Worker | undefined;

  function finish(status: string): void {
    worker?.terminate();
    worker = undefined;
    meter.hidden = true;
    show('race', 'Race again');
    show('race-status', status);
  }

  function abandon(status: string): void {
    show('charts');
    finish(status);
  }

  function receive({ data }: MessageEvent<RaceReport>): void {
    if ('failure' in data) return abandon(`The race failed: ${data.failure}.`);
    meter.value = data.progress;
    const jobs = Object.entries(JOBS) as [JobName, string][];
    const isOver = data.progress === 1;
    show('charts', ...jobs.map(([job, title]) => chart(title, data.standings[job], isOver)));
    if (!isOver) return;
    finish(`All three gave the same results. pairkit ran on its ${data.backend} module.`);
  }

  button.onclick = () => {
    if (worker)
      return abandon('Stopped. Only a whole race gives results: its first rounds are a warm-up.');
    worker = new Worker('worker.js');
    worker.onmessage = receive;
    worker.onerror = () => abandon('The race could not load. Is the page’s server still running?');
    Object.assign(meter, { value: 0, hidden: false });
    show('race', 'Stop');
    show('race-status', 'Racing… The times come at the end.');
    show('charts');
  };
}
