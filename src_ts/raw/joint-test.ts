// One subgroup test for a long list of public points. core_c/groups/joint_test.h has the argument.

import { sha256 } from '@noble/hashes/sha2.js';
import { hashedWeights, WEIGHT_BYTES } from '../batch-weights.js';
import { isInvalidData } from '../errors.js';
import { decodeList } from './codec.js';
import type { DecodeOptions } from './codec.js';
import type { RawGroup, Stored } from './group.js';
import { pieceLength } from './pieces.js';

/** Is that faster than a test of each point? It takes no more than one piece. */
export function jointTestPays({ engine, id, size }: RawGroup, count: number): boolean {
  return count <= pieceLength(size) && engine.core.joint_test_workspace_size(id, count) > 0;
}

/**
 * The sum of the points times their batch weights, or nothing if one is outside the subgroup.
 * The test must pay, and the weights must not be known before the points are.
 */
export function sumIfInSubgroup(
  { engine, id, size }: RawGroup,
  points: readonly Stored[],
  weights: readonly Uint8Array[],
): Stored | undefined {
  return engine.run((core, arena) => {
    const at = arena.putList(points, size);
    const factors = arena.putList(weights, WEIGHT_BYTES);
    const workspace = arena.allocate(core.joint_test_workspace_size(id, points.length));
    const passed = core.joint_test_vartime(id, at, at, factors, points.length, workspace);
    return passed ? arena.read(at, size) : undefined;
  });
}

/**
 * `decodeList` in one format, for data that is no secret. The weights are hashed from the list, so
 * it takes 2^128 attempts to find a bad one that passes. They come from the decoded points, since
 * another thread may have changed the caller's bytes by then.
 */
export function decodePublicList(
  group: RawGroup,
  list: readonly Uint8Array[],
  options: DecodeOptions,
  indexInError?: (index: number) => number,
): Stored[] {
  if (jointTestPays(group, list.length)) {
    try {
      const points = decodeList(group, list, { ...options, skipSubgroupCheck: true });
      const transcript = points.reduce((hash, point) => hash.update(point), sha256.create());
      const weightAt = hashedWeights(transcript.digest());
      const weights = points.map((_, i) => weightAt(i));
      if (sumIfInSubgroup(group, points, weights)) return points;
    } catch (error) {
      if (!isInvalidData(error)) throw error;
    }
  }
  // Only this tells which point is the first bad one.
  return decodeList(group, list, options, indexInError);
}
