// Builds dist/. Each file in entries/ becomes the entry point `pairkit/<name>`.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transformSync } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';

const source = dirname(fileURLToPath(import.meta.url));
const dist = join(source, '../dist');

/** Hex gzips smaller than base64, which hides repeats that are not a multiple of 3 bytes apart. */
const embedAsHex: Plugin = {
  name: 'embed-as-hex',
  setup(builder) {
    builder.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: readFileSync(path, 'hex'),
      loader: 'text',
    }));
  },
};

/** Splitting gives all entry points one copy of each class, and each curve a chunk of its own. */
const shared = {
  absWorkingDir: dirname(source),
  entryPoints: readdirSync(join(source, 'entries')).map((file) => join(source, 'entries', file)),
  entryNames: 'entries/[name]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
} satisfies BuildOptions;

async function buildEsm(): Promise<void> {
  await build({
    ...shared,
    outdir: join(dist, 'esm'),
    packages: 'external',
    plugins: [embedAsHex],
  });
}

/** workerd refuses to compile bytes, and compiles imported .wasm files itself. */
async function buildWorkerd(): Promise<void> {
  await build({
    ...shared,
    outdir: join(dist, 'workerd'),
    packages: 'external',
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
  });
}

/** esbuild splits only ESM, so the chunks are converted. @noble/hashes has no CommonJS: bundle it. */
async function buildCommonJs(): Promise<void> {
  const outdir = join(dist, 'cjs');
  const { outputFiles } = await build({ ...shared, outdir, plugins: [embedAsHex], write: false });
  const noble = dirname(createRequire(import.meta.url).resolve('@noble/hashes/sha2.js'));
  for (const { path, text } of outputFiles) {
    const options = { format: 'cjs', platform: 'node', banner: "'use strict';" } as const;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, transformSync(text, { ...options, sourcefile: basename(path) }).code);
  }
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
  cpSync(join(noble, 'LICENSE'), join(outdir, 'LICENSE.noble-hashes'));
}

/** TypeScript takes a declaration's module format from its folder, so each format gets a copy. */
function buildDeclarations(): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const outDir = join(dist, 'esm');
  execFileSync(process.execPath, [tsc, '-p', source, '--outDir', outDir], { stdio: 'inherit' });
  cpSync(outDir, join(dist, 'cjs'), { recursive: true, filter: (path) => !path.endsWith('.js') });
}

rmSync(dist, { recursive: true, force: true });
await Promise.all([buildEsm(), buildWorkerd(), buildCommonJs()]);
buildDeclarations();
