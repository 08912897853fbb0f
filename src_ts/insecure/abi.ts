// The exports of a setting's WebAssembly module. core_c/insecure/api.h states their contracts.

import type { Address } from '../raw/abi.js';
import type { Engine, EngineParams } from '../raw/engine.js';
import type { ModuleExports } from '../raw/load.js';

type Bool = number;

export const GROUP_ID = { G: 0, GT: 1 } as const;
export const TARGET = { subgroup: 0, degenerate: 1, degenerateInSubgroup: 2 } as const;
export const PROGRESS = { done: 0, more: 1, hitIdentity: 2 } as const;
export const VARIANT = { BLS: 0, 'BLS-2': 1, 'BLS-3': 2 } as const;
export const PREFIX_BYTES = 5;

export type InsecureEngine = Engine<InsecureCore, EngineParams>;

export interface InsecureCore extends ModuleExports {
  value_size(group: number): number;
  identity(group: number, out: Address): void;
  equals(group: number, a: Address, b: Address): Bool;
  add(group: number, out: Address, a: Address, b: Address): void;
  negate(group: number, out: Address, a: Address): void;
  multiply(group: number, out: Address, a: Address, scalar: Address, size: number): Bool;

  encoded_size(group: number, compressed: Bool): number;
  encode(group: number, bytes: Address, a: Address, compressed: Bool): void;
  decode(group: number, out: Address, bytes: Address, compressed: Bool, wholeGroup: Bool): number;

  pairing(out: Address, p: Address, q: Address, threads: number, shortened: Bool): Bool;

  hash_state_size(): number;
  uniform_size(): number;
  hash_start(state: Address, target: number): Bool;
  hash_step(out: Address, state: Address, uniform: Address): number;

  bls_hash_start(state: Address, variant: number, ofGenerator: Bool): Bool;
  bls_apply_key(out: Address, variant: number, hash: Address, key: Address): Bool;
  bls_verify(generator: Address, signature: Address, hash: Address, publicKey: Address): Bool;
}
