/** Every curve of the package, BLS12-381 first. site.ts supplies the module. */
declare module 'demo:curves' {
  import type { Curve } from 'pairkit';
  const curves: readonly Curve[];
  export default curves;
}
