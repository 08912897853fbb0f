import type { Backend } from 'pairkit';

/** The tag of `minSig.pop`, which mcl-wasm has built in. */
export const DST = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_';

export const JOBS = {
  pairing: 'Compute a pairing',
  sign: 'Sign',
  verify: 'Verify, from bytes',
} as const;
export type JobName = keyof typeof JOBS;

/** What every library works on, on BLS12-381. The pairing is that of the signature and the key. */
export interface Inputs {
  readonly message: Uint8Array;
  readonly secretKey: Uint8Array;
  readonly publicKey: Uint8Array;
  readonly signature: Uint8Array;
}

/** One library's way to do each job. `Element` is its type for GT. */
export interface Racer<Element = unknown> {
  readonly name: string;
  pairing(): Element;
  /** Untimed: the 12 coefficients in tower order. */
  toHex(element: Element): string;
  sign(): Uint8Array;
  /** With all checks on the key and the signature. */
  verify(): boolean;
}

/** The best time of each library so far, in milliseconds. */
export type Standings = Record<JobName, Record<string, number>>;

/** What the worker tells the page. `progress` runs from 0 to 1. */
export type RaceReport =
  | { readonly progress: number; readonly standings: Standings; readonly backend: Backend }
  | { readonly failure: string };
