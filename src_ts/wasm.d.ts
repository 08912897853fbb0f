/** `wasm:<name>` stands for the two modules of that name in wasm/modules. The build supplies them. */
declare module 'wasm:*' {
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- the only relative import allowed here
  const modules: import('./raw/load.js').ModuleSources;
  export default modules;
}

/** The whole script of a pool's threads. */
declare module 'text:pool-worker' {
  const text: string;
  export default text;
}
