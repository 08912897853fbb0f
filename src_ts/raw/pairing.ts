// Pairings on stored values. All of them wipe: a point may be a decryption key.

import { PAIR_BYTES } from './abi.js';
import type { Address, Core } from './abi.js';
import { PIECE_BYTES } from './arena.js';
import type { Arena } from './arena.js';
import type { RawCurve } from './curve.js';
import type { Stored } from './group.js';

export type RawPair =
  { readonly g1: Stored; readonly g2: Stored } | { readonly g1: Stored; readonly prepared: Stored };

/** The Miller product of the longest run of pairs from `start` that fits a piece; gives its end. */
function millerLoopOfPiece(
  core: Core,
  arena: Arena,
  out: Address,
  pairs: readonly RawPair[],
  start: number,
): number {
  const top = arena.top;
  const fields: Address[] = [];
  let end = start;
  for (; end < pairs.length && arena.top - top < PIECE_BYTES; end++) {
    const pair = pairs[end];
    if ('g2' in pair) fields.push(arena.put(pair.g1), arena.put(pair.g2), 0);
    else fields.push(arena.put(pair.g1), 0, arena.put(pair.prepared));
  }
  const table = arena.allocate((end - start) * PAIR_BYTES);
  fields.forEach((address, i) => arena.view.setUint32(table + 4 * i, address, true));
  core.miller_loop(out, table, end - start);
  arena.top = top;
  return end;
}

function millerProductAt(
  { GT }: RawCurve,
  core: Core,
  arena: Arena,
  pairs: readonly RawPair[],
): Address {
  const product = arena.allocate(GT.size);
  const factor = arena.allocate(GT.size);
  let next = millerLoopOfPiece(core, arena, product, pairs, 0);
  while (next < pairs.length) {
    next = millerLoopOfPiece(core, arena, factor, pairs, next);
    core.add(GT.id, product, product, factor);
  }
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

export function prepare({ engine }: RawCurve, g2: Stored): Stored {
  return engine.runAndWipe((core, arena) => {
    const size = core.prepared_size();
    const out = arena.allocate(size);
    core.prepare(out, arena.put(g2));
    return arena.read(out, size);
  });
}
