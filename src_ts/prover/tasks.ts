// What a task of the plan computes. Scalars come and go packed, and a sum as an uncompressed point.

import { modulo } from '../integers.js';
import type { ScalarList } from '../lists/fr-list.js';
import type { Lists } from './lists.js';
import type { Matrix } from './matrix.js';
import type { Task } from './plan.js';
import { withSecrets } from './secrets.js';
import type { Secret } from './secrets.js';
import { blaming } from './sections.js';

/** snarkjs takes its roots of unity from the least non-residue, which is 5 on both curves. */
const NON_RESIDUE = 5n;

function rootOfUnity(r: bigint, order: number): bigint {
  let root = 1n;
  for (const bit of ((r - 1n) / BigInt(order)).toString(2)) {
    root = modulo(root * root * (bit === '1' ? NON_RESIDUE : 1n), r);
  }
  return root;
}

/** The matrix times the witness: one side of each constraint. */
function rowsOf(matrix: Matrix, wires: ScalarList, secret: Secret): ScalarList {
  let sum = secret(wires.combine(matrix[0]));
  for (const piece of matrix.slice(1)) {
    const previous = sum;
    sum = secret(withSecrets((spent) => spent(previous).add(spent(wires.combine(piece)))));
  }
  return sum;
}

/**
 * From a polynomial's values at the n-th roots of unity, its values halfway between them. A key
 * has no matrix C: the third polynomial goes through the products of the other two's values.
 */
function polynomialOf(r: bigint, [first, second]: ScalarList[], secret: Secret): ScalarList {
  const values = second ? secret(first.multiply(second)) : first;
  const shift = rootOfUnity(r, 2 * values.length);
  const root = modulo(shift * shift, r);
  return secret(secret(values.ifft({ root })).fft({ root, shift }));
}

/**
 * The points h are made for the values of A B - C between the roots. Both matrices keep their
 * file's factor of 2^512, which is cheaper to take out here than from each coefficient.
 */
function quotientOf({ curve }: Lists, [a, b, c]: ScalarList[], secret: Secret): ScalarList {
  const difference = secret(secret(a.multiply(b)).subtract(c));
  return secret(difference.multiply(curve.Fr.inv(2n ** 1024n)));
}

export function runTask(lists: Lists, task: Task, inputBytes: readonly Uint8Array[]): Uint8Array {
  return withSecrets((secret) => {
    const inputs = inputBytes.map((bytes) => secret(lists.FrList.fromBytes(bytes)));
    if (task.kind === 'rows') return rowsOf(task.matrix, inputs[0], secret).toBytes();
    if (task.kind === 'polynomial')
      return polynomialOf(lists.curve.params.r, inputs, secret).toBytes();
    const scalars = task.of === 'h' ? quotientOf(lists, inputs, secret) : inputs[0];
    const field = `zkey: the sum over the points ${task.of.toUpperCase()}`;
    return blaming(field, () => task.points.msm(scalars)).toBytes('uncompressed');
  });
}
