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
import { basename, dirname, join } from 'node:path';
import { build, transformSync } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { BACKENDS } from '../src_ts/raw/load.js';
import type { Backend } from '../src_ts/types.js';
import { ENTRY_POINTS, ROOT, SOURCE } from './entry-points.js';

// Built aside and then moved, so that a failed or running build never leaves half a dist/.
mkdirSync(join(ROOT, 'build'), { recursive: true });
const scratch = mkdtempSync(join(ROOT, 'build/dist-'));
const dist = join(scratch, 'new');

const modulePath = (name: string, backend: Backend): string =>
  join(ROOT, `wasm/modules/${name}.${backend}.wasm`);

/**
 * Resolves `wasm:<name>` to the JavaScript that `write` gives. `wasm:insecure/<setting>` has only a
 * simd128 module, whose path goes to `writeOne`; the loader passes over the one that is missing.
 */
function supplyModules(
  write: (name: string) => string,
  writeOne: (path: string) => string,
): Plugin {
  return {
    name: 'supply-modules',
    setup(builder) {
      builder.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
        path: path.slice('wasm:'.length),
        namespace: 'wasm',
      }));
      builder.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
        contents: path.startsWith('insecure/')
          ? writeOne(join(ROOT, `wasm/${path}.wasm`))
          : write(path),
        resolveDir: ROOT,
      }));
    },
  };
}

/**
 * Hex gzips a sixth smaller than base64, which hides most repeats. The two modules have much code
 * in common, and taking pieces of them in turn brings it within gzip's 32 KiB window, which saves
 * another quarter.
 */
function embedBoth(name: string): string {
  const modules = BACKENDS.map((backend) => readFileSync(modulePath(name, backend)));
  const count = Math.ceil(modules[0].length / 3072);
  const cut = ({ length }: Buffer, row: number): number => Math.floor((length * row) / count);
  const rows = Array.from({ length: count }, (_, row) =>
    modules.map((bytes) => bytes.toString('hex', cut(bytes, row), cut(bytes, row + 1))),
  );
  return `export default { rows: ${JSON.stringify(rows)} };`;
}

const embedModules = supplyModules(
  embedBoth,
  (path) => `export default { rows: [['', '${readFileSync(path, 'hex')}']] };`,
);

const importModules = supplyModules(
  (name) => `import plain from ${JSON.stringify(modulePath(name, 'simd128'))};
    import fused from ${JSON.stringify(modulePath(name, 'relaxed-simd'))};
    export default { compiled: { simd128: plain, 'relaxed-simd': fused } };`,
  (path) =>
    `import simd128 from ${JSON.stringify(path)}; export default { compiled: { simd128 } };`,
);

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
} satisfies BuildOptions;

async function buildEsm(): Promise<void> {
  await build({
    ...shared,
    outdir: join(dist, 'esm'),
    plugins: [embedModules],
  });
}

/** workerd refuses to compile bytes, and compiles imported .wasm files itself. */
async function buildWorkerd(): Promise<void> {
  await build({
    ...shared,
    outdir: join(dist, 'workerd'),
    plugins: [importModules],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
  });
}

/** esbuild splits only ESM, so the chunks are converted. */
async function buildCommonJs(): Promise<void> {
  const outdir = join(dist, 'cjs');
  const { outputFiles } = await build({ ...shared, outdir, plugins: [embedModules], write: false });
  for (const { path, text } of outputFiles) {
    const options = { format: 'cjs', platform: 'node', banner: "'use strict';" } as const;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, transformSync(text, { ...options, sourcefile: basename(path) }).code);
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
  await Promise.all([buildEsm(), buildWorkerd(), buildCommonJs()]);
  buildDeclarations();
  const noble = dirname(createRequire(import.meta.url).resolve('@noble/hashes/sha2.js'));
  cpSync(join(noble, 'LICENSE'), join(dist, 'LICENSE.noble-hashes'));
  if (existsSync(join(ROOT, 'dist'))) renameSync(join(ROOT, 'dist'), join(scratch, 'old'));
  renameSync(dist, join(ROOT, 'dist'));
} finally {
  rmSync(scratch, { recursive: true });
}
