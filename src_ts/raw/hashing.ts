// Hashing to G1 and G2 by RFC 9380. It wipes: a message may be a password.

import { integersToBytes } from '../integers.js';
import { GROUP_ID } from './abi.js';
import type { RawGroup, Stored } from './group.js';
import { forEachPiece, pieceLength } from './pieces.js';

/** How many elements of Fp make one coordinate. */
export function fieldDegree(group: RawGroup): number {
  return group.id === GROUP_ID.G1 ? 1 : 2;
}

/** One point for each message: hash_to_curve with 2 field `elements`, encode_to_curve with 1. */
export function hashMessages<Message>(
  group: RawGroup,
  messages: readonly Message[],
  expand: (message: Message, output: Uint8Array) => void,
  elements: 1 | 2 = 2,
): Stored[] {
  const size = elements * fieldDegree(group) * group.engine.uniformSize;
  const points: Stored[] = [];
  forEachPiece(messages, pieceLength(size + group.size), (piece) => {
    const uniform = new Uint8Array(piece.length * size);
    try {
      // Before the engine runs, since the hash function may be a user's.
      piece.forEach((message, i) => expand(message, uniform.subarray(i * size, (i + 1) * size)));
      group.engine.runAndWipe((core, arena) => {
        const out = arena.allocate(piece.length * group.size);
        core.map_to_curve(group.id, out, arena.put(uniform), elements, piece.length);
        arena.readList(out, group.size, piece.length, points);
      });
    } finally {
      uniform.fill(0);
    }
  });
  return points;
}

/** map_to_curve and clear_cofactor of a field element, given as its coefficients below p. */
export function mapFieldElement(group: RawGroup, coefficients: readonly bigint[]): Stored {
  const uniform = integersToBytes(coefficients, group.engine.uniformSize);
  return group.engine.runAndWipe((core, arena) => {
    const out = arena.allocate(group.size);
    core.map_to_curve(group.id, out, arena.put(uniform), 1, 1);
    return arena.read(out, group.size);
  });
}
