// What a task of the plan computes. Scalars come and go packed, and a sum as an uncompressed point.

import { modulo } from '../integers.js';
import type { ScalarList } from '../lists/fr-list.js';
import { PointList } from '../lists/point-list.js';
import { forEachRange } from '../raw/pieces.js';
import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import type { Lists } from './lists.js';
import type { Matrix } from './matrix.js';
import type { Task } from './plan.js';
import { withSecretLists } from './secrets.js';
import type { Secret } from './secrets.js';
import { blaming } from './sections.js';

/** snarkjs takes its roots of unity from the least non-residue, which is 5 on both curves. */
const NON_RESIDUE = 5n;
/** Work that goes item by item takes pieces, so that its steps need no whole lists. */
const PIECE_BYTES = 2 ** 13 * SCALAR_SIZE;

function rootOfUnity(r: bigint, order: number): bigint {
  let root = 1n;
  for (const bit of ((r - 1n) / BigInt(order)).toString(2)) {
    root = modulo(root * root * (bit === '1' ? NON_RESIDUE : 1n), r);
  }
  return root;
}

/** The matrix times the witness: one side of each constraint. */
function rowsOf(matrix: Matrix, wires: ScalarList, secret: Secret): ScalarList {
  const sum = matrix
    .slice(1)
    .reduce(
      (before, piece) => withSecretLists((spent) => spent(before).add(spent(wires.combine(piece)))),
      wires.combine(matrix[0]),
    );
  return secret(sum);
}

/** From a polynomial's values at the n-th roots of unity, its values halfway between them. */
function polynomialOf(r: bigint, values: ScalarList, secret: Secret): ScalarList {
  const shift = rootOfUnity(r, 2 * values.length);
  const root = modulo(shift * shift, r);
  return secret(secret(values.ifft({ root })).fft({ root, shift }));
}

/**
 * The scalars that a task works on: a, a b, or a b - c, by the number of its inputs.
 * - A key has no matrix C. The third polynomial goes through the products of the other two's values.
 * - The points h are made for the values of A B - C. Both matrices keep their file's factor of 2^512,
 *   which is cheaper to take out here than from each coefficient.
 */
function joinInputs({ curve, FrList }: Lists, inputs: readonly Uint8Array[]): ScalarList {
  if (inputs.length === 1) return FrList.fromBytes(inputs[0]);
  const scale = curve.Fr.inv(2n ** 1024n);
  return withSecretLists((secret) => {
    const joined = secret(new Uint8Array(inputs[0].length));
    forEachRange(joined.length, PIECE_BYTES, (at, length) =>
      withSecretLists((spent) => {
        const [a, b, c] = inputs.map((bytes) =>
          spent(FrList.fromBytes(bytes.subarray(at, at + length))),
        );
        const product = spent(a.multiply(b));
        const piece = c ? spent(spent(product.subtract(c)).multiply(scale)) : product;
        joined.set(spent(piece.toBytes()), at);
      }),
    );
    return FrList.fromBytes(joined);
  });
}

export function runTask(lists: Lists, task: Task, inputs: readonly Uint8Array[]): Uint8Array {
  return withSecretLists((secret) => {
    const scalars = secret(joinInputs(lists, inputs));
    if (task.kind === 'rows') return rowsOf(task.matrix, scalars, secret).toBytes();
    if (task.kind === 'polynomial')
      return polynomialOf(lists.curve.params.r, scalars, secret).toBytes();
    const field = `zkey: the sum over the points ${task.of.toUpperCase()}`;
    return blaming(field, () => PointList.encodeMsm(task.points, scalars));
  });
}
