// What the pool uses of Node, Bun and Deno. It imports nothing, so bundlers for browsers see nothing.

export interface NodePort {
  on(event: string, listener: (value: never) => void): void;
  postMessage(message: unknown, transfer?: ArrayBuffer[]): void;
}

interface NodeWorker extends NodePort {
  ref(): void;
  unref(): void;
  terminate(): Promise<unknown>;
}

interface Modules {
  'node:os': { availableParallelism(): number };
  'node:timers': { setImmediate(callback: () => void): unknown };
  'node:worker_threads': {
    Worker: new (script: string, options: { eval: true; execArgv: string[] }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

/** Nothing in a browser. */
export function nodeModule<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.(name) as Modules[Name] | undefined;
}
