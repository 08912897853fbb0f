// Vitest's global setup: installs this project's locked packages, and then the packed tarball.

import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packTarball } from '../../helpers/install.js';
import { ROOT, run } from '../../helpers/node.js';
import { ECOSYSTEM } from './project.js';

export default async function install({ provide }) {
  const cleanUps = [];
  const tarball = await packTarball({ onTestFinished: (cleanUp) => cleanUps.push(cleanUp) });
  provide('tarball', tarball);
  const npmInstall = (...args) =>
    run(
      'npm',
      ['install', '--no-save', '--prefer-offline', '--no-audit', '--no-fund', ...args],
      ECOSYSTEM,
    );
  await npmInstall();
  await npmInstall('--ignore-scripts', tarball);

  // A copy in here imports the installed packages, and not the checkout's.
  const examples = join(ECOSYSTEM, 'examples');
  rmSync(examples, { recursive: true, force: true });
  cpSync(join(ROOT, 'docs/examples'), examples, { recursive: true });
  return () => cleanUps.forEach((cleanUp) => cleanUp());
}
