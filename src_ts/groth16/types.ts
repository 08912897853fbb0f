/** A decimal string, a `0x` string, a bigint or a safe integer. */
export type Groth16Number = string | bigint | number;

/** A G1 point: `[x, y, 1]`, `[x, y]`, or `[0, 1, 0]` for infinity. */
export type Groth16G1 = readonly Groth16Number[];

/** A G2 point: as in G1, with each coordinate `[c0, c1]`. Solidity calldata has the other order. */
export type Groth16G2 = readonly (readonly Groth16Number[])[];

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
}

/** The content of snarkjs's `proof.json`. */
export interface Groth16Proof {
  readonly pi_a: Groth16G1;
  readonly pi_b: Groth16G2;
  readonly pi_c: Groth16G1;
  /** Ignored: the key decides. */
  readonly protocol?: string;
  /** Ignored: the key decides. */
  readonly curve?: string;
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
   * @throws `TypeError` unless the signals are an array and the proof is an object
   */
  verify(publicSignals: readonly Groth16Number[], proof: Groth16Proof): boolean;
  /**
   * Would `verify` accept every one of up to 2^20 claims? Faster than one by one, and wrongly
   * `true` with a probability of 2^-128. An empty list gives `false`.
   * @throws `RANDOM_UNAVAILABLE`
   */
  verifyBatch(claims: readonly Groth16Claim[]): boolean;
}
