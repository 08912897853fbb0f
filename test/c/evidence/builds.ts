// Runs programs, and makes the CMake configurations that the checks need.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../../..');
export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());

/** What a check looks at: the repository or a copy of it, and which curves and back ends. */
export interface Scope {
  tree: string;
  /** All, if left out. mont64 is always among the back ends. */
  curves?: readonly string[];
  backends?: readonly string[];
}

/** A check found a fault. Any other error means that it could not run. */
export class Finding extends Error {}

export function attempt(command: string, args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  const { error, status, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 1 << 30,
  });
  if (error) throw error;
  return { status, stdout, output: stdout + stderr };
}

/** For a tool that must work. Returns what it printed. */
export function run(command: string, args: readonly string[]): string {
  const { status, stdout, output } = attempt(command, args);
  if (status !== 0) throw new Error(`${command} failed:\n${output.slice(-4000)}`);
  return stdout;
}

/** For a test. Returns what it printed, errors included. */
export function pass(command: string, args: readonly string[], env?: NodeJS.ProcessEnv): string {
  const { status, output } = attempt(command, args, env);
  if (status !== 0) throw new Finding(`${command} failed:\n${output.slice(-12000)}`);
  return output;
}

interface Configuration {
  name: string;
  compiler: string;
  optimize: string;
  flags: readonly string[];
  /** All, if left out. */
  targets?: readonly string[];
}

/** Returns the build's folder. */
export function build(
  { tree, curves, backends = [] }: Scope,
  configuration: Configuration,
): string {
  const { name, compiler, optimize, flags, targets = ['all'] } = configuration;
  const folder = `${tree}/build/evidence/${name}`;
  run('cmake', [
    ...['-S', `${tree}/test/c/evidence`, '-B', folder, '-G', 'Ninja'],
    `-DCMAKE_C_COMPILER=${compiler}`,
    `-DCMAKE_C_FLAGS=${flags.join(' ')}`,
    `-DPAIRKIT_OPTIMIZE=${optimize}`,
    curves ? `-DPAIRKIT_CURVES=${curves.join(';')}` : '-UPAIRKIT_CURVES',
    `-DPAIRKIT_BACKENDS=${backends.join(';')}`,
  ]);
  run('cmake', ['--build', folder, '--parallel', jobs, '--target', ...targets]);
  return folder;
}

/** Runs the tests of a build whose names match. */
export function passTests(folder: string, names: string, env?: NodeJS.ProcessEnv): void {
  const options = ['--parallel', jobs, '--output-on-failure', '--stop-on-failure'];
  pass('ctest', ['--test-dir', folder, ...options, '--no-tests=error', '-R', names], env);
}

/** A pattern for the names of the tests that run these programs. */
export function testsOf(folder: string, programs: readonly string[]): string {
  const { tests } = JSON.parse(run('ctest', ['--test-dir', folder, '--show-only=json-v1'])) as {
    tests: { name: string; command?: string[] }[];
  };
  const names = tests
    .filter(({ command }) => programs.includes(basename(command?.[0] ?? '')))
    .map((t) => t.name);
  return `^(${names.join('|')})$`;
}
