import type { Point } from '../typed/point.js';
import type { AnyCurve, Bytes, GroupName, HashOptions, PointFormat } from '../types.js';

/** Stands for either group, so that a plain `Bls` accepts every scheme. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- `GroupName` would not accept 'G1' in argument position
type AnyGroup = any;

/**
 * How a scheme defends aggregates against rogue keys: `'basic'` wants distinct messages, `'aug'`
 * signs the key with the message, and `'pop'` wants a proof of possession for each key.
 */
export type SchemeName = 'basic' | 'aug' | 'pop';

/** A signature in the group `G`: bytes in the scheme's format, or the decoded point. */
export type Signature<C extends string = AnyCurve, G extends GroupName = AnyGroup> =
  Uint8Array | Point<C, G>;

/** A key for signatures in `G`: bytes in the scheme's format, or a point of the other group. */
export type PublicKey<C extends string = AnyCurve, G extends GroupName = AnyGroup> =
  Uint8Array | Point<C, G extends 'G1' ? 'G2' : 'G1'>;

/** What defines a scheme, apart from its curve. `DST` and `hash` serve to hash messages. */
export interface BlsOptions<
  G extends GroupName = GroupName,
  S extends SchemeName = SchemeName,
> extends HashOptions {
  /** The group of signatures. Keys are in the other one. G1's points are half as long. */
  readonly signatureGroup: G;
  /** The defence against rogue keys. */
  readonly scheme: S;
  /** The tag for proofs of possession. `'pop'` needs one that differs from `DST`. */
  readonly popDST?: Uint8Array | string;
  /** The only format in which keys and signatures are read and written: `'compressed'` by default. */
  readonly format?: PointFormat;
}

/** One signature of a batch. */
export interface BatchItem<C extends string = AnyCurve, G extends GroupName = AnyGroup> {
  readonly signature: Signature<C, G>;
  readonly message: Uint8Array;
  readonly publicKey: PublicKey<C, G>;
}

/** One holder's part of a secret key. It is a secret key too, and signs like any other. */
export interface KeyShare {
  readonly id: number;
  readonly secretKey: Bytes;
}

/** What a dealer hands out: to each holder one share, in secret, and to everyone all commitments. */
export interface Dealing {
  readonly shares: KeyShare[];
  /** As many as the threshold. The first is the whole key's public key. */
  readonly commitments: Bytes[];
}

/** A signature made with the key share of this `id`. */
export interface SignatureShare<C extends string = AnyCurve, G extends GroupName = AnyGroup> {
  readonly id: number;
  readonly signature: Signature<C, G>;
}

/** Threshold signatures, by Shamir's secret sharing with Feldman's commitments. */
export interface Threshold<C extends string = AnyCurve, G extends GroupName = AnyGroup> {
  /**
   * Splits a key so that any `threshold` shares can sign for it, and fewer cannot. Ids count from 1.
   * @throws `INVALID_ARGUMENT` unless 2 <= threshold <= shares; `TOO_LARGE` above 2^20 shares
   */
  deal(
    secretKey: Uint8Array,
    options: { readonly threshold: number; readonly shares: number },
  ): Dealing;
  /**
   * The public key of a share. A holder checks a dealt share by comparing it with `getPublicKey`.
   * @throws `INVALID_ARGUMENT` for an id below 1, fewer than 2 commitments or an infinite one; a
   * decoding error
   */
  publicKeyOf(commitments: readonly PublicKey<C, G>[], id: number): Bytes;
  /**
   * The signature that verifies under `commitments[0]`. Bad and repeated shares are left out. If the
   * first shares are good, it costs one verification more than `combine`.
   * @throws `INVALID_ARGUMENT`, naming the bad ids, if too few shares are good; as `publicKeyOf`
   */
  recover(
    message: Uint8Array,
    shares: readonly SignatureShare<C, G>[],
    commitments: readonly PublicKey<C, G>[],
  ): Bytes;
  /** The shares of `deal`, without the commitments by which to check them. */
  split(
    secretKey: Uint8Array,
    options: { readonly threshold: number; readonly shares: number },
  ): KeyShare[];
  /**
   * The whole key's signature, from the first `threshold` shares. It verifies nothing, so a bad
   * share gives a bad signature: prefer `recover`.
   * @throws `INVALID_ARGUMENT` for too few shares, a repeated id or one below 1; a decoding error
   */
  combine(shares: readonly SignatureShare<C, G>[], options: { readonly threshold: number }): Bytes;
}

/**
 * What every scheme can do, with signatures in the group `G` of the curve `C`. A verification gives
 * `false` for data that is malformed, outside the subgroup or infinite, and throws only on misuse
 * or when the environment fails.
 */
export interface Bls<C extends string = AnyCurve, G extends GroupName = AnyGroup> {
  /**
   * A secret key, big-endian and of r's length, by the draft's KeyGen.
   * @param ikm At least 32 bytes of secret key material. Without it the key is random.
   * @param keyInfo A label, to derive several independent keys from one `ikm`.
   * @param options.salt The draft's salt. By default it is the SHA-256 of `BLS-SIG-KEYGEN-SALT-`, as
   * in Ethereum. Chia and Filecoin take that text itself.
   */
  keyGen(ikm?: Uint8Array, keyInfo?: Uint8Array, options?: { readonly salt?: Uint8Array }): Bytes;
  /**
   * The public key, in constant time.
   * @throws `INVALID_ARGUMENT` unless the secret key has r's length and is from 1 to r - 1
   */
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** Signs up to 1 GiB, in constant time. The same message and key give the same signature. */
  sign(message: Uint8Array, secretKey: Uint8Array): Bytes;
  /** Did this key sign this message? */
  verify(signature: Signature<C, G>, message: Uint8Array, publicKey: PublicKey<C, G>): boolean;
  /**
   * Adds up to 2^20 signatures into one of the same size.
   * @throws `INVALID_ARGUMENT` for an empty list; a decoding error with the bad item's `index`
   */
  aggregateSignatures(signatures: readonly Signature<C, G>[]): Bytes;
  /**
   * Is this the aggregate of each key's signature on its message? It is not for empty lists, lists
   * of unequal length, keys of one message that add up to infinity or, in the basic scheme, any
   * repeated message.
   */
  aggregateVerify(
    signature: Signature<C, G>,
    messages: readonly Uint8Array[],
    publicKeys: readonly PublicKey<C, G>[],
  ): boolean;
  /**
   * Would `verify` accept each of these, up to 2^20? Faster than one by one, and wrong with a
   * probability of 2^-128. An empty batch gives `false`.
   * @throws `RANDOM_UNAVAILABLE`
   */
  verifyBatch(items: readonly BatchItem<C, G>[]): boolean;
}

/** The basic scheme. */
export interface BasicBls<C extends string = AnyCurve, G extends GroupName = AnyGroup> extends Bls<
  C,
  G
> {
  /** Signing by any t of n holders. */
  readonly threshold: Threshold<C, G>;
}

/** The scheme with proofs of possession. Accept a key only once `popVerify` has passed it. */
export interface PopBls<
  C extends string = AnyCurve,
  G extends GroupName = AnyGroup,
> extends BasicBls<C, G> {
  /** A proof that the owner of the public key knows this secret key. */
  popProve(secretKey: Uint8Array): Bytes;
  /** Does this prove possession of the key? */
  popVerify(proof: Signature<C, G>, publicKey: PublicKey<C, G>): boolean;
  /**
   * Adds up to 2^22 proven keys into the key of their aggregate signatures on one message.
   * @throws `INVALID_ARGUMENT` for an empty list, an infinite key or an infinite sum; a decoding error
   */
  aggregatePublicKeys(publicKeys: readonly PublicKey<C, G>[]): Bytes;
  /** Is this the aggregate of all these keys' signatures on one message? The keys must be proven. */
  fastAggregateVerify(
    signature: Signature<C, G>,
    message: Uint8Array,
    publicKeys: readonly PublicKey<C, G>[],
  ): boolean;
}

/** The three schemes with signatures in one group. */
export interface BlsSchemes<C extends string = AnyCurve, G extends GroupName = AnyGroup> {
  /** Aggregates need distinct messages. Filecoin and drand use it. */
  readonly basic: BasicBls<C, G>;
  /** Each message is signed with its signer's key in front. Chia uses it. */
  readonly aug: Bls<C, G>;
  /** Each key comes with a proof of possession. Ethereum uses it. */
  readonly pop: PopBls<C, G>;
}
