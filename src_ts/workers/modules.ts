// In the script of a pool's threads, `wasm:<name>` stands for `modulesNamed(name)`: an empty object,
// which is filled when the pool sends those modules.

const all: Record<string, object> = {};

export const modulesNamed = (name: string): object => (all[name] ??= {});
