// Makes an earlier commit one more contender: today's jobs are loaded again, on that commit's build.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import type { Curve } from 'pairkit';
import type { Contender, Job, ListJob } from './harness.js';

const ROOT = join(import.meta.dirname, '..');

export interface Commit {
  readonly name: string;
  /** Its files, built. */
  readonly folder: string;
}

/** The short hash, if the repository has that commit. */
export function findCommit(revision: string): string | undefined {
  const query = ['rev-parse', '--quiet', '--verify', '--short', '--end-of-options'];
  try {
    return `${execFileSync('git', [...query, `${revision}^{commit}`], { cwd: ROOT })}`.trim();
  } catch {
    return undefined;
  }
}

/** Builds with today's tools, once for each commit. */
export function buildCommit(name: string): Commit {
  const folder = join(ROOT, 'build/commits', name);
  const peers = join(folder, 'bench/node_modules');
  if (!existsSync(peers)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(join(folder, 'bench'), { recursive: true });
    const input = execFileSync('git', ['archive', name], { cwd: ROOT, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
    symlinkSync(join(ROOT, 'bench/node_modules'), peers, 'junction');
  }
  return { name, folder };
}

function entryUrl({ folder }: Commit, specifier: string): string {
  const entry = specifier.slice('pairkit/'.length) || 'index';
  return pathToFileURL(join(folder, `dist/esm/entries/${entry}.js`)).href;
}

/** The copy goes into the commit's folder, so that the processes which it starts load that build. */
async function importCopy(commit: Commit, file: string): Promise<{ jobs: (Job | ListJob)[] }> {
  const redirect: Plugin = {
    name: 'redirect',
    setup(builder) {
      builder.onResolve({ filter: /^pairkit(\/|$)/ }, ({ path }) => ({
        path: entryUrl(commit, path),
        external: true,
      }));
      // The copy needs no peers, and c-kzg refuses to load its setup twice in a process.
      builder.onLoad({ filter: /native-blobs\.ts$/ }, () => ({
        contents: 'export const NATIVE_LOADERS = {};',
      }));
      builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const place = JSON.stringify(join(commit.folder, relative(ROOT, dirname(path))));
        const contents = readFileSync(path, 'utf8').replaceAll('import.meta.dirname', place);
        return { contents, loader: 'ts' };
      });
    },
  };
  const outfile = join(commit.folder, 'bench/jobs', `${file}.mjs`);
  await build({
    entryPoints: [join(ROOT, 'bench/jobs', file)],
    plugins: [redirect],
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    outfile,
  });
  return import(pathToFileURL(outfile).href);
}

/** Adds the commit to each of `jobs`, from `file`. It sits out those that it fails, with a notice. */
export function raceAgainst(
  commit: Commit,
  file: string,
  jobs: readonly (Job | ListJob)[],
): (Job | ListJob)[] {
  let copy: ReturnType<typeof importCopy> | undefined;

  async function enter(index: number, size: number, today: Curve): Promise<Contender> {
    const listed = (await (copy ??= importCopy(commit, file))).jobs[index];
    const job = typeof listed === 'function' ? listed(size)! : listed;
    const curve: Curve = await import(entryUrl(commit, `pairkit/${today.params.name}`));
    await curve.ready({ backend: today.backend() });
    const [ours, ...peers] = await job.setUp(curve);
    for (const peer of peers) await peer.close?.();
    await ours.run(0);
    return { ...ours, library: commit.name };
  }

  const extend = (job: Job, index: number, size = 0): Job => ({
    ...job,
    async setUp(curve) {
      const earlier = await enter(index, size, curve).catch((error) =>
        console.error(`${commit.name} sits out ${job.name}: ${error}`),
      );
      const contenders = await job.setUp(curve);
      return earlier ? [...contenders, earlier] : contenders;
    },
  });

  return jobs.map((listed, index) => {
    if (typeof listed !== 'function') return extend(listed, index);
    return (size) => {
      const job = listed(size);
      return job && extend(job, index, size);
    };
  });
}
