/**
 * Ethereum's blobs (EIP-4844) and cells (EIP-7594), with the mainnet ceremony built in. The module
 * itself is the `kzg` object of viem, ethers and ox. A verification gives `false` for bad data.
 * Nothing here is constant time: a blob is public.
 */

export * from '../kzg/mainnet.js';
export * from '../kzg/sizes.js';
export { createKzg } from '../kzg/create.js';
export { hexKzg } from '../kzg/hex-kzg.js';
export { ready } from './bls12-381/lists.js';
export type { CellsAndProofs } from '../kzg/cells.js';
export type { Kzg } from '../kzg/create.js';
export type { HexKzg } from '../kzg/hex-kzg.js';
export type { SetupJson } from '../kzg/setup-file.js';
