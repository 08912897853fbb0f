/** build.ts turns such an import into hex text, or leaves it for workerd to compile. */
declare module '*.wasm' {
  const source: string | WebAssembly.Module;
  export default source;
}
