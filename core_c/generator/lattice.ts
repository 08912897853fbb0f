// Constants for splitting a scalar along an endomorphism (Gallant-Lambert-Vanstone, Galbraith-Scott).
import { abs, bitLength, mod, roundedQuotient } from './algebra.ts';

export type Basis = bigint[][];

export interface Lattice {
  /** Signs are chosen so that every reciprocal is positive. */
  basis: Basis;
  /** The first row of the basis's inverse, times 2^precision. */
  reciprocals: bigint[];
  /** Every part of a split scalar is below 2^bits in magnitude. */
  bits: number;
}

const dot = (a: bigint[], b: bigint[]): bigint => a.reduce((sum, x, i) => sum + x * b[i]!, 0n);

function cofactor(matrix: Basis, row: number): bigint {
  const minor = matrix.filter((_, i) => i !== row).map((entries) => entries.slice(1));
  return (row % 2 ? -1n : 1n) * determinant(minor);
}

function determinant(matrix: Basis): bigint {
  if (!matrix.length) return 1n;
  return matrix.reduce((sum, row, i) => sum + row[0]! * cofactor(matrix, i), 0n);
}

/** Lagrange's reduction of the lattice of all (a, b) with a + b eigenvalue = 0 mod r. */
export function shortPlaneBasis(eigenvalue: bigint, r: bigint): Basis {
  let [long, short] = [
    [r, 0n],
    [-eigenvalue, 1n],
  ];
  do {
    const [a, b] = [long, short];
    const quotient = roundedQuotient(dot(a, b), dot(b, b));
    [long, short] = [b, a.map((x, i) => x - quotient * b[i]!)];
  } while (dot(short, short) < dot(long, long));
  return [long, short];
}

export function lattice(basis: Basis, eigenvalue: bigint, r: bigint, precision: number): Lattice {
  const powers = basis.map((_, i) => eigenvalue ** BigInt(i));
  if (basis.some((row) => mod(dot(row, powers), r))) throw new Error('a row is not in the lattice');
  const signed = basis.map((_, i) =>
    roundedQuotient(cofactor(basis, i) << BigInt(precision), determinant(basis)),
  );
  // Babai's rounding leaves at most 1/2 of each row, and the reciprocals' error adds 2^-32.
  const columnSums = basis.map((_, j) => basis.reduce((sum, row) => sum + abs(row[j]!), 0n));
  return {
    basis: basis.map((row, i) => row.map((x) => (signed[i]! < 0n ? -x : x))),
    reciprocals: signed.map(abs),
    bits: Math.max(...columnSums.map((sum) => bitLength(sum / 2n + (sum >> 32n) + 1n))),
  };
}
