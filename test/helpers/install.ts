import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, temporaryFolder } from './node.js';

/** Packs the built package and gives the tarball's path. */
export async function packTarball(context) {
  // From a copy without `prepare`, which would rebuild dist/ under the other tests' feet.
  const folder = temporaryFolder(context);
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  delete manifest.scripts.prepare;
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  for (const name of [...manifest.files, 'LICENSE', 'README.md']) {
    if (existsSync(join(ROOT, name)))
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return join(folder, await run('npm', ['pack', '--silent'], folder));
}

/** Runs `npm install` with these arguments in a new, empty project, and gives its folder. */
export async function installInEmptyProject(context, args) {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...args], folder);
  return folder;
}
