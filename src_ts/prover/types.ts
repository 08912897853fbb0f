import type { Groth16KeyJson, Groth16Number, Groth16ProofJson } from '../groth16/types.js';

/** The options of `prove`. */
export interface ProveOptions {
  /**
   * Called with the fraction of the time that has passed, from 0 to 1, about a dozen times in a long
   * proof. An exception from it ends the proof.
   */
  readonly onProgress?: (fraction: number) => void;
}

/** What snarkjs's `groth16.prove` gives: the content of `proof.json` and of `public.json`. */
export interface ProofWithSignals {
  proof: Groth16ProofJson;
  publicSignals: string[];
}

/** Makes proofs for one circuit. It holds a copy of the key, and nothing of the file. */
export interface Prover {
  /** The content of `verification_key.json`. */
  readonly verificationKey: Groth16KeyJson;
  /**
   * Makes a proof with fresh blinding, and verifies it. The time depends on the witness.
   * @param witness The bytes of a `.wtns` file, or the value of every wire, from 0 to r - 1
   * @throws A `PairkitError` whose message starts with `witness` or `zkey`, or `RANDOM_UNAVAILABLE`
   */
  prove(witness: Uint8Array | readonly Groth16Number[], options?: ProveOptions): ProofWithSignals;
}
