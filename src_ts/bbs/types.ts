import type { Bytes } from '../types.js';

/** What an issuer signs. */
export interface BbsContent {
  /** Context that every proof shows, such as the type of the credential. Empty by default. */
  readonly header?: Uint8Array;
  /** The fields, up to 2^14. Their order is signed too. */
  readonly messages: readonly Uint8Array[];
}

/** What a holder keeps. */
export interface BbsCredential extends BbsContent {
  /** The issuer's. */
  readonly publicKey: Uint8Array;
  readonly signature: Uint8Array;
}

/** What a holder and a verifier agree on for one proof. */
export interface BbsDisclosure {
  /** Binds the proof to one occasion, as with the verifier's nonce. Empty by default. */
  readonly presentationHeader?: Uint8Array;
  /** The positions of the messages that are shown: ascending, and counted from 0. */
  readonly disclosedIndexes: readonly number[];
}

/** What a verifier sees. */
export interface BbsPresentation extends BbsDisclosure {
  /** The issuer's. */
  readonly publicKey: Uint8Array;
  readonly proof: Uint8Array;
  /** The header that was signed. Empty by default. */
  readonly header?: Uint8Array;
  /** One message for each of `disclosedIndexes`. */
  readonly disclosedMessages: readonly Uint8Array[];
}

/**
 * One ciphersuite of draft-irtf-cfrg-bbs-signatures. A verification gives `false` for bad data, and
 * throws only on misuse. A list of more than 2^14 items throws `TOO_LARGE`.
 */
export interface Bbs {
  /**
   * A secret key of 32 bytes, by the draft's KeyGen.
   * @param ikm At least 32 bytes of secret key material. Without it the key is random.
   * @param keyInfo A label of up to 65,535 bytes, to derive several keys from one `ikm`.
   * @param options.DST The draft's `key_dst`. By default it is that of the draft's test vectors.
   */
  keyGen(
    ikm?: Uint8Array,
    keyInfo?: Uint8Array,
    options?: { readonly DST?: Uint8Array | string },
  ): Bytes;
  /**
   * The public key of 96 bytes, in constant time.
   * @throws `INVALID_ARGUMENT` unless the secret key has 32 bytes and is from 1 to r - 1
   */
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** A signature of 80 bytes, always the same for the same input. Constant time in the key. */
  sign(input: BbsContent & { readonly secretKey: Uint8Array }): Bytes;
  /** Did this key sign this header and these messages? Its time depends on the messages. */
  verify(credential: BbsCredential): boolean;
  /**
   * A fresh proof of 272 bytes, and 32 more for each hidden message. Constant time in the signature
   * and in the content of the hidden messages. It does not `verify` the credential.
   * @throws `INVALID_ARGUMENT` for a bad index; a decoding error; `RANDOM_UNAVAILABLE`
   */
  proofGen(input: BbsCredential & BbsDisclosure): Bytes;
  /** Does the prover hold this key's signature on a list with these messages at these positions? */
  proofVerify(presentation: BbsPresentation): boolean;
}
