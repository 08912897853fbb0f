// Builds the programs of the native benchmark in build/, and gives their paths.
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Returns false if the command is not installed. Its output goes to stderr, away from the tables. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  const { error, status } = spawnSync(command, args, { cwd: ROOT, stdio: [0, 2, 2], ...options });
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') return false;
  if (status !== 0) throw new Error(`${command} failed`, { cause: error });
  return true;
}

/** Builds one CMake target, which lies in this subfolder of the build. */
export function buildOurs(folder: string, target: string): string {
  run('core_c/cmake/build.sh', [
    'bench-native',
    target,
    '-DPAIRKIT_BENCH=ON',
    '-DPAIRKIT_INSECURE=ON',
  ]);
  return join(ROOT, 'build/bench-native', folder, target);
}

/** Leaves out, with a note, the peers whose toolchain is missing. */
export function buildPeers(folders = ['rust', 'go']): string[] {
  const out = join(ROOT, 'build/peers');
  const peers = [
    {
      names: 'mcl and blst',
      folder: 'rust',
      command: [
        'cargo',
        'build',
        '--quiet',
        '--release',
        '--locked',
        '--target-dir',
        `${out}/rust`,
      ],
      program: `${out}/rust/release/peers`,
    },
    {
      names: 'gnark-crypto and cloudflare/bn256',
      folder: 'go',
      command: ['go', 'build', '-o', `${out}/go`],
      program: `${out}/go`,
    },
  ];
  return peers.flatMap(({ names, folder, command: [tool, ...args], program }) => {
    if (!folders.includes(folder)) return [];
    if (run(tool, args, { cwd: join(ROOT, 'bench/native/peers', folder) })) return [program];
    console.log(`${names} are left out, because ${tool} is not installed.\n`);
    return [];
  });
}
