// `npm run demo`: serves the page, or writes it to a folder for any static host.

import { mkdirSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite, serveSite } from './site.js';

const USAGE = `npm run demo -- [options]
  --port N      serve on this port; by default 8381, and 0 takes any free one
  --out FOLDER  write the static files there instead of serving them`;

async function main(): Promise<string> {
  const { port, out, help } = parseArgs({
    options: {
      port: { type: 'string', default: '8381' },
      out: { type: 'string' },
      help: { type: 'boolean' },
    },
  }).values;
  if (help) return USAGE;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error('--port takes 0 to 65535');

  const site = await buildSite();
  if (out !== undefined) {
    mkdirSync(out, { recursive: true });
    for (const [name, text] of site) writeFileSync(join(out, name), text);
    return `Wrote ${site.size} files to ${out}`;
  }
  const address = (await serveSite(site, Number(port))).address() as AddressInfo;
  return `The demo is at http://${address.address}:${address.port}/ (Ctrl+C stops it)`;
}

try {
  console.log(await main());
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
}
