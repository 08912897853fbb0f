// Builds dist/.

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { build, transformSync } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { embed, modulePaths } from './embed.js';
import { ENTRY_POINTS, ROOT, SOURCE } from './entry-points.js';
import { supplyModules } from './supply-modules.js';
import { define, supplyWorkerScript } from './worker-script.js';

// Built aside and then moved, so that a failed or running build never leaves half a dist/.
mkdirSync(join(ROOT, 'build'), { recursive: true });
const scratch = mkdtempSync(join(ROOT, 'build/dist-'));
const dist = join(scratch, 'new');

const embedModules = supplyModules((name) => `export default ${JSON.stringify(embed(name))};`);

const workerScript = await supplyWorkerScript();

const importModules = supplyModules((name) => {
  const paths = Object.entries(modulePaths(name));
  const imports = paths.map(([, path], i) => `import module${i} from ${JSON.stringify(path)};`);
  const fields = paths.map(([backend], i) => `'${backend}': module${i}`);
  return `${imports.join('')} export default { compiled: { ${fields.join()} } };`;
});

/**
 * Splitting gives all entry points one copy of each class, and each curve a chunk of its own.
 * @noble/hashes is bundled: it has no CommonJS, and loading its files took a fifth of the start-up.
 */
const shared = {
  absWorkingDir: ROOT,
  entryPoints: ENTRY_POINTS.map(({ name, path }) => ({ in: path, out: `entries/${name}` })),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  define,
  loader: { '.wasm': 'copy' },
  assetNames: '[name]',
  // A syntax error in React Native's Babel preset, and in Safari before 16.4.
  supported: { 'class-static-blocks': false },
} satisfies BuildOptions;

/** No chunk has side effects, so these only slow the start, and make users' bundlers warn. */
const BARE_IMPORTS = /^import "\.[^"]*chunk-[^"]*";\n/gm;

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** The files of one format. */
async function bundle(
  outdir: string,
  modules: Plugin,
): Promise<{ path: string; text: string; contents: Uint8Array }[]> {
  const { outputFiles } = await build({
    ...shared,
    outdir,
    plugins: [modules, workerScript],
    write: false,
  });
  return outputFiles.map(({ path, text, contents }) => ({
    path,
    contents,
    text: text.replace(BARE_IMPORTS, ''),
  }));
}

async function buildEsm(): Promise<void> {
  for (const { path, text } of await bundle(join(dist, 'esm'), embedModules)) write(path, text);
}

/**
 * workerd and Vercel's edge runtime refuse to compile bytes, and compile imported .wasm files
 * themselves. The second asks for that with `?module`, and takes the files of the first.
 */
async function buildForEdges(): Promise<void> {
  const outdir = join(dist, 'workerd');
  for (const { path, contents, text } of await bundle(outdir, importModules)) {
    const isScript = path.endsWith('.js');
    write(path, isScript ? text : contents);
    if (!isScript) continue;
    write(
      join(dist, 'edge-light', relative(outdir, path)),
      text.replace(
        /from "(?:\.\/)?((?:\.\.\/)*)([\w.-]+\.wasm)"/g,
        'from "$1../workerd/$2?module"',
      ),
    );
  }
}

/** esbuild splits only ESM, so the chunks are converted. */
async function buildCommonJs(): Promise<void> {
  const outdir = join(dist, 'cjs');
  for (const { path, text } of await bundle(outdir, embedModules)) {
    const options = {
      format: 'cjs',
      platform: 'node',
      supported: { 'dynamic-import': false },
      banner: "'use strict';",
    } as const;
    write(path, transformSync(text, { ...options, sourcefile: basename(path) }).code);
  }
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
}

/** TypeScript takes a declaration's module format from its folder, so each format gets a copy. */
function buildDeclarations(): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const outDir = join(dist, 'esm');
  execFileSync(process.execPath, [tsc, '-p', SOURCE, '--outDir', outDir], { stdio: 'inherit' });
  cpSync(outDir, join(dist, 'cjs'), { recursive: true, filter: (path) => !path.endsWith('.js') });
}

try {
  await Promise.all([buildEsm(), buildForEdges(), buildCommonJs()]);
  buildDeclarations();
  const noble = dirname(createRequire(import.meta.url).resolve('@noble/hashes/sha2.js'));
  cpSync(join(noble, 'LICENSE'), join(dist, 'LICENSE.noble-hashes'));
  if (existsSync(join(ROOT, 'dist'))) renameSync(join(ROOT, 'dist'), join(scratch, 'old'));
  renameSync(dist, join(ROOT, 'dist'));
} finally {
  rmSync(scratch, { recursive: true });
}
