// Installed only when the benchmark runs, and shipped without types.
declare module 'ffjavascript';
declare module 'bls-eth-wasm';
declare module 'montgomery';
declare module 'rustbn-wasm';
declare module 'snarkjs';
