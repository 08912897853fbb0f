// A ciphersuite of draft-irtf-cfrg-bbs-signatures, and all its hashing to scalars.

import { checkTag, createExpander } from '../expand-message.js';
import type { Expander } from '../expand-message.js';
import type { RawCurve } from '../raw/curve.js';
import type { Stored } from '../raw/group.js';
import { prepare } from '../raw/pairing.js';
import { reduceScalars, withSecrets } from '../raw/secrets.js';
import { createScalarField } from '../typed/fr.js';
import type { ScalarField } from '../typed/fr.js';
import type { Bytes, HashOptions } from '../types.js';
import { EXPAND_BYTES, join, uint64 } from './encoding.js';
import { createGenerators } from './generators.js';
import type { Generators, GeneratorTable } from './generators.js';

export interface Ciphersuite {
  readonly id: string;
  readonly hashing: Omit<HashOptions, 'DST'>;
  readonly table: GeneratorTable;
}

export interface Suite {
  readonly curve: RawCurve;
  /** On bytes alone. */
  readonly Fr: ScalarField;
  readonly generators: (messageCount: number) => Generators;
  /** The negated generator of G2, prepared. */
  minusBase(): Stored;
  /** Steps 3 and 4 of KeyGen. */
  hashToKey(ikm: Uint8Array, keyInfo: Uint8Array, DST?: unknown): Bytes;
  /** hash_to_scalar of the joined parts, which may be secret. */
  hashToScalar(parts: readonly Uint8Array[]): Uint8Array;
  messagesToScalars(messages: readonly Uint8Array[]): Uint8Array[];
  /** calculate_domain: binds the key, the number of messages and the header. */
  domain(publicKey: Uint8Array, generators: Generators, header: Uint8Array): Uint8Array;
}

/** Compiles nothing. */
export function createSuite(curve: RawCurve, { id, hashing, table }: Ciphersuite): Suite {
  const { engine, G1, G2 } = curve;
  const apiId = `${id}H2G_HM2S_`;
  const expanderFor = (name: string): Expander => createExpander({ ...hashing, DST: apiId + name });
  const [forScalars, forMessages] = ['H2S_', 'MAP_MSG_TO_SCALAR_AS_HASH_'].map(expanderFor);
  const apiIdBytes = checkTag(apiId);
  let minusBase: Stored | undefined;

  const hashEach = (expand: Expander, inputs: readonly Uint8Array[]): Bytes[] =>
    reduceScalars(engine, inputs.length, EXPAND_BYTES, (wide, i) => expand(inputs[i], wide));

  const hashJoined = (expand: Expander, parts: readonly Uint8Array[]): Bytes =>
    withSecrets((secret) => hashEach(expand, [secret(join(parts))])[0]);

  return {
    curve,
    Fr: createScalarField(engine),
    generators: createGenerators(G1, table, expanderFor),
    minusBase: () => (minusBase ??= prepare(curve, G2.negate(G2.generator()))),
    hashToKey(ikm, keyInfo, DST = `${apiId}KEYGEN_DST_`) {
      const parts = [ikm, Uint8Array.of(keyInfo.length >> 8, keyInfo.length), keyInfo];
      return hashJoined(createExpander({ ...hashing, DST }), parts);
    },
    hashToScalar: (parts) => hashJoined(forScalars, parts),
    messagesToScalars: (messages) => hashEach(forMessages, messages),
    domain(publicKey, { H, encoded }, header) {
      const parts = [
        publicKey,
        uint64(H.length),
        encoded,
        apiIdBytes,
        uint64(header.length),
        header,
      ];
      return hashJoined(forScalars, parts);
    },
  };
}
