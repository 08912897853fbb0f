// Builds dist/.

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, relative, sep } from 'node:path';
import { build, transform } from 'esbuild';
import type { Plugin } from 'esbuild';
import { browserReplacements, collectData, DATA_FOLDER } from './data-files.js';
import type { Files } from './data-files.js';
import { ENTRY_POINTS, ROOT, SOURCE } from './entry-points.js';
import { buildWorkerScript, define, WORKER_ENTRY } from './worker-script.js';

const ESM_FORMATS = ['esm', 'workerd', 'edge-light'];
const { resolve } = createRequire(import.meta.url);
const NOBLE = dirname(resolve('@noble/hashes/sha2.js'));

/** No chunk has side effects, so these only slow the start, and make users' bundlers warn. */
const BARE_IMPORTS = /^import "[^"]*";$/gm;

/** A file of code and its source map, by its path in a format's folder. */
interface Script {
  readonly path: string;
  readonly code: string;
  readonly map: string;
}

const files: Files = new Map();

/** The way from a script's folder to `target`, which starts in the format's folder too. */
const wayFrom = (path: string, target: string): string =>
  posix.relative(`/dist/format/${posix.dirname(path)}`, `/dist/format/${target}`);

/** Points a map at the sources that the package ships, and ships those of @noble/hashes. */
function relocateSources(path: string, text: string): string {
  const map: { sources: string[] } = JSON.parse(text);
  const sources = map.sources.map((source) => {
    const [, name] = source.split('@noble/hashes/');
    if (!name) return source;
    files.set(`noble-hashes/${name}`, readFileSync(join(NOBLE, name)));
    return wayFrom(path, `../noble-hashes/${name}`);
  });
  return JSON.stringify({ ...map, sources });
}

/** What nearly every entry point needs. */
const BASE = ['typed/curve.ts', 'raw/secrets.ts', 'batch-weights.ts'];

/**
 * esbuild makes a chunk for each set of entry points that share code, and each chunk slows the
 * start. With this, all of them share the whole base.
 */
const oneBaseChunk: Plugin = {
  name: 'one-base-chunk',
  setup(builder) {
    const imports = BASE.map((file) => `import ${JSON.stringify(join(SOURCE, file))};`).join('');
    builder.onLoad({ filter: /entries/ }, ({ path }) =>
      ENTRY_POINTS.some((entry) => entry.path === path)
        ? { contents: readFileSync(path, 'utf8') + imports, loader: 'ts' }
        : undefined,
    );
  },
};

/**
 * Splitting gives all entry points one copy of each class, and each curve a chunk of its own.
 * @noble/hashes is bundled: it has no CommonJS, and loading its files took a fifth of the start-up.
 */
async function bundle(workerScript: string): Promise<Script[]> {
  const outdir = join(ROOT, 'dist/esm');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRY_POINTS.filter(({ name }) => name !== WORKER_ENTRY).map(({ name, path }) => ({
      in: path,
      out: `entries/${name}`,
    })),
    plugins: [collectData(files, workerScript), oneBaseChunk],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    define,
    // A syntax error in React Native's Babel preset, and in Safari before 16.4.
    supported: { 'class-static-blocks': false },
    logOverride: { 'ignored-bare-import': 'silent' },
    sourcemap: 'external',
    sourcesContent: false,
    outdir,
    write: false,
  });
  const texts = new Map(
    outputFiles.map(({ path, text }) => [relative(outdir, path).replaceAll(sep, '/'), text]),
  );
  return [...texts]
    .filter(([path]) => path.endsWith('.js'))
    .map(([path, text]) => ({
      path,
      // Both edits keep every line in its place, so the map stays true.
      code: text
        .replace(BARE_IMPORTS, '')
        .replaceAll(DATA_FOLDER, `${dotted(wayFrom(path, 'data'))}/`),
      map: relocateSources(path, texts.get(`${path}.map`)!),
    }));
}

const dotted = (way: string): string => (way.startsWith('.') ? way : `./${way}`);

/** esbuild splits only ESM, so the chunks are converted. */
async function toCommonJs({ path, code, map }: Script): Promise<Script> {
  const mapUrl = `data:application/json;base64,${Buffer.from(map).toString('base64')}`;
  const converted = await transform(`${code}//# sourceMappingURL=${mapUrl}`, {
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    banner: "'use strict';",
    sourcefile: posix.basename(path),
    sourcemap: 'external',
    sourcesContent: false,
  });
  return { path, code: converted.code, map: converted.map };
}

function addScript(format: string, { path, code, map }: Script): void {
  files.set(`${format}/${path}`, `${code}//# sourceMappingURL=${posix.basename(path)}.map\n`);
  files.set(`${format}/${path}.map`, map);
}

async function addAllFiles(): Promise<void> {
  const workerScript = await buildWorkerScript();
  for (const script of await bundle(workerScript)) {
    for (const format of ESM_FORMATS) addScript(format, script);
    addScript('cjs', await toCommonJs(script));
  }
  for (const format of [...ESM_FORMATS, 'cjs']) {
    files.set(`${format}/entries/${WORKER_ENTRY}.js`, workerScript);
  }
  const manifest = { type: 'commonjs', sideEffects: false, browser: browserReplacements(files) };
  files.set('cjs/package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  files.set('noble-hashes/LICENSE', readFileSync(join(NOBLE, 'LICENSE')));
}

/** TypeScript takes a declaration's module format from its folder, so each format gets a copy. */
function writeDeclarations(dist: string): void {
  const outDir = join(dist, 'esm');
  const tsc = [resolve('typescript/bin/tsc'), '-p', SOURCE, '--outDir', outDir];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  cpSync(outDir, join(dist, 'cjs'), { recursive: true });
}

// Built aside and then moved, so that a failed or running build never leaves half a dist/.
mkdirSync(join(ROOT, 'build'), { recursive: true });
const scratch = mkdtempSync(join(ROOT, 'build/dist-'));
try {
  const dist = join(scratch, 'new');
  await addAllFiles();
  writeDeclarations(dist);
  for (const [path, content] of files) {
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), content);
  }
  if (existsSync(join(ROOT, 'dist'))) renameSync(join(ROOT, 'dist'), join(scratch, 'old'));
  renameSync(dist, join(ROOT, 'dist'));
} finally {
  rmSync(scratch, { recursive: true });
}
