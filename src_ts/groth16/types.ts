import type { G1Point, G2Point } from '../typed/point.js';

/** A decimal string, a `0x` string, a bigint or a safe integer. */
export type Groth16Number = string | bigint | number;

/** A G1 point: `[x, y, 1]`, `[x, y]`, `[0, 1, 0]` for infinity, or pairkit's point or its hex. */
export type Groth16G1 = readonly Groth16Number[] | G1Point | string;

/** A G2 point: as in G1, with each coordinate `[c0, c1]`. Solidity calldata has the other order. */
export type Groth16G2 = readonly (readonly Groth16Number[])[] | G2Point | string;

/** The content of snarkjs's `verification_key.json`. */
export interface Groth16Key {
  /** `'groth16'` */
  readonly protocol?: string;
  /** `'bn128'` or `'bls12381'` */
  readonly curve?: string;
  /** The number of public signals. */
  readonly nPublic?: Groth16Number;
  readonly vk_alpha_1: Groth16G1;
  readonly vk_beta_2: Groth16G2;
  readonly vk_gamma_2: Groth16G2;
  readonly vk_delta_2: Groth16G2;
  /** Ignored: it is computed from `vk_alpha_1` and `vk_beta_2`. */
  readonly vk_alphabeta_12?: unknown;
  /** The constant term, then one point for each public signal. */
  readonly IC: readonly Groth16G1[];
  /** gnark's commitments, from `readKey`. Each has one more point at the end of `IC`. */
  readonly commitments?: readonly Groth16CommitmentKey[];
}

/** The part of a gnark key that belongs to one commitment. */
export interface Groth16CommitmentKey {
  readonly g: Groth16G2;
  readonly gSigmaNeg: Groth16G2;
  /** What is hashed with the commitment: the public signals from 1, then earlier hashes. */
  readonly hashed: readonly number[];
}

/** A key as pairkit writes it: plain JSON, with decimal strings. */
export interface Groth16KeyJson extends Groth16Key {
  protocol: string;
  curve: string;
  nPublic: number;
  vk_alpha_1: string[];
  vk_beta_2: string[][];
  vk_gamma_2: string[][];
  vk_delta_2: string[][];
  IC: string[][];
}

/** The content of snarkjs's `proof.json`. */
export interface Groth16Proof {
  readonly pi_a: Groth16G1;
  readonly pi_b: Groth16G2;
  readonly pi_c: Groth16G1;
  /** gnark's commitments, from `readProof`. */
  readonly commitments?: readonly Groth16G1[];
  /** gnark's proof of knowledge of what was committed to. */
  readonly commitmentPok?: Groth16G1;
  /** Ignored: the key decides. */
  readonly protocol?: string;
  /** Ignored: the key decides. */
  readonly curve?: string;
}

/** A proof as pairkit writes it: plain JSON, with decimal strings. */
export interface Groth16ProofJson extends Groth16Proof {
  pi_a: string[];
  pi_b: string[][];
  pi_c: string[];
  protocol: string;
  curve: string;
}

/** The tool that wrote a verification key. */
export type Groth16KeyFormat = 'gnark' | 'arkworks' | 'zokrates' | 'snarkjs';

/** The tool that wrote a proof, or `'evm'` for the eight words that a contract takes. */
export type Groth16ProofFormat = Groth16KeyFormat | 'evm';

/** The options of `groth16`. */
export interface Groth16Options {
  /**
   * For development: accepts a key under which anyone can prove anything. That is one with infinity
   * as alpha, beta, gamma or delta, or with two of the last three equal or opposite.
   */
  readonly allowForgeableKey?: boolean;
  /**
   * The hash of gnark's commitments, if the prover chose one: `keccak_256` of `@noble/hashes` for a
   * proof that was made for gnark's Solidity verifier.
   */
  readonly commitmentHash?: (message: Uint8Array) => Uint8Array;
}

/** A proof with its public signals, as snarkjs's `fullProve` gives them. */
export interface Groth16Claim {
  /** The content of `public.json`. Each is from 0 to r - 1. */
  readonly publicSignals: readonly Groth16Number[];
  readonly proof: Groth16Proof;
}

/** Verifies proofs under one key, which was checked and prepared once. */
export interface Groth16Verifier {
  /**
   * Is the proof valid for these signals? A misshapen proof, a point outside its group, a signal
   * of r or more, and a wrong number of signals all give `false`.
   * @throws `TypeError` unless the signals are an array and the proof is an object, not a Promise
   */
  verify(publicSignals: readonly Groth16Number[], proof: Groth16Proof): boolean;
  /** Why `verify` gives `false`, in a sentence for a developer. `undefined` if it gives `true`. */
  explain(publicSignals: readonly Groth16Number[], proof: Groth16Proof): string | undefined;
  /**
   * Would `verify` accept every one of up to 2^20 claims? Faster than one by one, and wrongly
   * `true` with a probability of 2^-128. An empty list gives `false`.
   * @throws `RANDOM_UNAVAILABLE`
   */
  verifyBatch(claims: readonly Groth16Claim[]): boolean;
}
