// Pairings on stored values. All of them wipe: a point may be a decryption key.

import { ADDRESS_BYTES } from './abi.js';
import type { Address, Core } from './abi.js';
import type { Arena } from './arena.js';
import type { RawCurve } from './curve.js';
import type { Stored } from './group.js';
import { forEachPiece, PIECE_BYTES } from './pieces.js';

export type RawPair =
  { readonly g1: Stored; readonly g2: Stored } | { readonly g1: Stored; readonly prepared: Stored };

/** Copies in a pair's points, and gives the fields of its pairkit_pair. */
function putPair(arena: Arena, pair: RawPair): Address[] {
  const g1 = arena.put(pair.g1);
  return 'g2' in pair ? [g1, arena.put(pair.g2), 0] : [g1, 0, arena.put(pair.prepared)];
}

function putTable(arena: Arena, fields: readonly Address[]): Address {
  const table = arena.allocate(ADDRESS_BYTES * fields.length);
  fields.forEach((address, i) => arena.view.setUint32(table + ADDRESS_BYTES * i, address, true));
  return table;
}

/** Copies in the pairs a piece at a time, and calls `visit` with each piece's table. */
function forEachPieceOfPairs(
  arena: Arena,
  pairs: readonly RawPair[],
  visit: (table: Address, count: number, isFirst: boolean) => void,
): void {
  const lengthAt = (offset: number): number => {
    let end = offset;
    // Half a piece, since pairingEach's results are larger than its pairs.
    for (let bytes = 0; end < pairs.length && bytes < PIECE_BYTES / 2; end++) {
      const pair = pairs[end];
      bytes += pair.g1.length + ('g2' in pair ? pair.g2 : pair.prepared).length;
    }
    return end - offset;
  };
  const top = arena.top;
  forEachPiece(pairs, lengthAt, (piece, offset) => {
    const fields: Address[] = [];
    for (const pair of piece) fields.push(...putPair(arena, pair));
    visit(putTable(arena, fields), piece.length, offset === 0);
    arena.top = top;
  });
}

function millerProductAt(
  { GT }: RawCurve,
  core: Core,
  arena: Arena,
  pairs: readonly RawPair[],
): Address {
  const product = arena.allocate(GT.size);
  const factor = arena.allocate(GT.size);
  if (pairs.length === 0) core.identity(GT.id, product);
  forEachPieceOfPairs(arena, pairs, (table, count, isFirst) => {
    core.miller_loop(isFirst ? product : factor, table, count);
    if (!isFirst) core.add(GT.id, product, product, factor);
  });
  return product;
}

function pairingProductAt(
  curve: RawCurve,
  core: Core,
  arena: Arena,
  pairs: readonly RawPair[],
): Address {
  const at = millerProductAt(curve, core, arena, pairs);
  core.final_exponentiate(at, at);
  return at;
}

export function millerLoop(curve: RawCurve, pairs: readonly RawPair[]): Stored {
  return curve.engine.runAndWipe((core, arena) =>
    arena.read(millerProductAt(curve, core, arena, pairs), curve.GT.size),
  );
}

export function finalExponentiate(curve: RawCurve, millerProduct: Stored): Stored {
  return curve.engine.runAndWipe((core, arena) => {
    const at = arena.put(millerProduct);
    core.final_exponentiate(at, at);
    return arena.read(at, curve.GT.size);
  });
}

export function pairingProduct(curve: RawCurve, pairs: readonly RawPair[]): Stored {
  return curve.engine.runAndWipe((core, arena) =>
    arena.read(pairingProductAt(curve, core, arena, pairs), curve.GT.size),
  );
}

export function pairingCheck(curve: RawCurve, pairs: readonly RawPair[]): boolean {
  return curve.engine.runAndWipe(
    (core, arena) =>
      core.is_identity(curve.GT.id, pairingProductAt(curve, core, arena, pairs)) !== 0,
  );
}

/**
 * `pairingCheck` of two pairs of finite points. The first pair's g2 need only be on the twist, and
 * the answer is false if it is outside G2. On BLS12-381 the Miller loop shows that for free.
 */
export function pairingCheckWithSubgroupTest(
  { engine, GT }: RawCurve,
  untested: RawPair,
  other: RawPair,
): boolean {
  return engine.runAndWipe((core, arena) => {
    const product = arena.allocate(GT.size);
    const table = putTable(arena, [...putPair(arena, untested), ...putPair(arena, other)]);
    if (!core.miller_loop_with_subgroup_test(product, table)) return false;
    core.final_exponentiate(product, product);
    return core.is_identity(GT.id, product) !== 0;
  });
}

export function pairingEach({ engine, GT }: RawCurve, pairs: readonly RawPair[]): Stored[] {
  return engine.runAndWipe((core, arena) => {
    const values: Stored[] = [];
    forEachPieceOfPairs(arena, pairs, (table, count) => {
      const out = arena.allocate(count * GT.size);
      core.pairing_each(out, table, count);
      arena.readList(out, GT.size, count, values);
    });
    return values;
  });
}

export function tatePairing({ engine, GT }: RawCurve, g1: Stored, g2: Stored): Stored {
  return engine.runAndWipe((core, arena) => {
    const out = arena.allocate(GT.size);
    core.tate_pairing(out, arena.put(g1), arena.put(g2));
    return arena.read(out, GT.size);
  });
}

export function prepare({ engine }: RawCurve, g2: Stored): Stored {
  return engine.runAndWipe((core, arena) => {
    const size = core.prepared_size();
    const out = arena.allocate(size);
    core.prepare(out, arena.put(g2));
    return arena.read(out, size);
  });
}
