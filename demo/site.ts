// Builds the demo's static files in memory, and serves them.

import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';

/** File names and their contents. */
export type Site = ReadonlyMap<string, string>;

const folder = import.meta.dirname;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Resolves `demo:curves` to every curve that has both parameters and an entry point. */
const listCurves: Plugin = {
  name: 'list-curves',
  setup(builder) {
    builder.onResolve({ filter: /^demo:curves$/ }, ({ path }) => ({ path, namespace: 'curves' }));
    builder.onLoad({ filter: /./, namespace: 'curves' }, () => {
      const names = readdirSync(join(folder, '../src_ts/params'))
        .filter((file) => existsSync(join(folder, '../src_ts/entries', file)))
        .map((file) => basename(file, '.ts'))
        .sort();
      const imports = names.map((name, i) => `import * as curve${i} from 'pairkit/${name}';`);
      const list = names.map((_, i) => `curve${i}`).join();
      return { contents: `${imports.join('')} export default [${list}];`, resolveDir: folder };
    });
  },
};

/** The other libraries are in the worker's file only, so they load when a race starts. */
export async function buildSite(): Promise<Site> {
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: [
      'page/index.html',
      'page/icon.svg',
      'page/style.css',
      'page/main.ts',
      'race/worker.ts',
    ],
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    plugins: [listCurves],
    bundle: true,
    minify: true,
    target: 'es2022',
    outdir: 'site',
    write: false,
    logLevel: 'error',
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/** Listens on this machine only. Port 0 takes any free one. */
export async function serveSite(site: Site, port: number): Promise<Server> {
  // The page states its own policy, but a worker takes one only from its response.
  const [, policy] = /content="(default-src[^"]+)"/.exec(site.get('index.html')!)!;
  const server = createServer(({ url = '/' }, response) => {
    const name = url.split('?')[0].slice(1) || 'index.html';
    if (!site.has(name)) return void response.writeHead(404).end();
    const type = `${TYPES[extname(name)]}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, 'content-security-policy': policy });
    response.end(site.get(name));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
