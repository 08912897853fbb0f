// The draft's create_generators. Hashing to the curve would be most of a first call, so the points
// for a usual credential come from a table. All are kept: with the limit on messages, that is at
// most about 6 MB for a ciphersuite.

import { hexToBytes } from '@noble/hashes/utils.js';
import type { Expander } from '../expand-message.js';
import { decodeList, encode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { hashMessages } from '../raw/hashing.js';
import { EXPAND_BYTES, join, POINT_BYTES, uint64 } from './encoding.js';

/** The points for a list of messages, by the draft's names. */
export interface Generators {
  readonly P1: Stored;
  readonly Q1: Stored;
  /** One for each message. */
  readonly H: readonly Stored[];
  /** Q1 and all of H, as bytes. */
  readonly encoded: Uint8Array;
}

/** In hex: P1, Q1 and the first of H, and the seed from which the next follows. */
export interface GeneratorTable {
  readonly points: readonly string[];
  readonly seed: string;
}

/** The start of the endless list P1, Q1, H1, H2 and so on. */
interface Known {
  readonly points: readonly Stored[];
  readonly encoded: Uint8Array;
  /** That of the last point which was hashed, or else the table's. */
  readonly seed: Uint8Array;
}

export function createGenerators(
  G1: RawGroup,
  table: GeneratorTable,
  expanderFor: (name: string) => Expander,
): (messageCount: number) => Generators {
  /** A new list, so that a call which is cut off leaves the old one whole. */
  function extend({ points, encoded, seed }: Known, length: number): Known {
    const listed = table.points.slice(points.length, length).map((hex) => hexToBytes(hex));
    const [forSeeds, forPoints] = ['SIG_GENERATOR_SEED_', 'SIG_GENERATOR_DST_'].map(expanderFor);
    const seeds: Uint8Array[] = [];
    for (let i = points.length + listed.length; i < length; i++) {
      const input = join([seed, uint64(i)]);
      forSeeds(input, (seed = new Uint8Array(EXPAND_BYTES)));
      seeds.push(seed);
    }
    // A test derives the table again, so its points are known to be in the subgroup.
    const read = decodeList(G1, listed, { formats: ['compressed'], skipSubgroupCheck: true });
    const hashed = hashMessages(G1, seeds, forPoints);
    return {
      points: points.concat(read, hashed),
      encoded: join([
        encoded,
        ...listed,
        ...hashed.map((point) => encode(G1, point, 'compressed')),
      ]),
      seed,
    };
  }

  let known: Known | undefined;
  return (messageCount) => {
    const length = messageCount + 2;
    known ??= { points: [], encoded: new Uint8Array(), seed: hexToBytes(table.seed) };
    if (known.points.length < length) known = extend(known, length);
    const { points, encoded } = known;
    return {
      P1: points[0],
      Q1: points[1],
      H: points.slice(2, length),
      encoded: encoded.subarray(POINT_BYTES, length * POINT_BYTES),
    };
  };
}
