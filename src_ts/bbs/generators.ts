// The draft's create_generators. Each point costs a hash to the curve, so all are kept: with the
// limit on messages, that is at most about 5 MB for a ciphersuite.

import { checkTag } from '../expand-message.js';
import type { Expander } from '../expand-message.js';
import { encode } from '../raw/codec.js';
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

/** The start of an endless sequence of points, and the seed from which it goes on. */
interface Chain {
  readonly seed: Uint8Array;
  readonly points: readonly Stored[];
  readonly encoded: Uint8Array;
}

export function createGenerators(
  G1: RawGroup,
  apiId: string,
  expanderFor: (name: string) => Expander,
): (messageCount: number) => Generators {
  const [forSeeds, forPoints] = ['SIG_GENERATOR_SEED_', 'SIG_GENERATOR_DST_'].map(expanderFor);

  function nextSeed(...parts: Uint8Array[]): Uint8Array {
    const seed = new Uint8Array(EXPAND_BYTES);
    forSeeds(join(parts), seed);
    return seed;
  }

  function start(name: string): Chain {
    return { seed: nextSeed(checkTag(apiId + name)), points: [], encoded: new Uint8Array() };
  }

  /** A new chain, so that a call which is cut off leaves the old one whole. */
  function extend({ seed, points, encoded }: Chain, length: number): Chain {
    const seeds: Uint8Array[] = [];
    for (let i = points.length + 1; i <= length; i++)
      seeds.push((seed = nextSeed(seed, uint64(i))));
    const added = hashMessages(G1, seeds, forPoints);
    return {
      seed,
      points: points.concat(added),
      encoded: join([encoded, ...added.map((point) => encode(G1, point, 'compressed'))]),
    };
  }

  let P1: Stored | undefined;
  let chain: Chain | undefined;
  return (messageCount) => {
    const length = messageCount + 1;
    P1 ??= extend(start('BP_MESSAGE_GENERATOR_SEED'), 1).points[0];
    chain ??= start('MESSAGE_GENERATOR_SEED');
    if (chain.points.length < length) chain = extend(chain, length);
    const { points, encoded } = chain;
    return {
      P1,
      Q1: points[0],
      H: points.slice(1, length),
      encoded: encoded.subarray(0, length * POINT_BYTES),
    };
  };
}
