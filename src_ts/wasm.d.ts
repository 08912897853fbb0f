/** `wasm:<curve>` stands for that curve's two modules in wasm/modules. build.ts supplies them. */
declare module 'wasm:*' {
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- the only relative import allowed here
  const modules: import('./raw/load.js').ModuleSources;
  export default modules;
}
