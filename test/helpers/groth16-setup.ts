// Proving keys from known secrets, since a ceremony takes too long.

import type { Curve } from 'pairkit';
import type { ScalarListMaker } from 'pairkit/bn254/lists';
import { forEachEntry, rowCountOf } from './circuits.js';
import type { Circuit } from './circuits.js';
import { writeZkey } from './snarkjs-files.js';

function power(base: bigint, exponent: bigint, r: bigint): bigint {
  if (exponent === 0n) return 1n;
  return (power(base, exponent >> 1n, r) ** 2n * (exponent & 1n ? base : 1n)) % r;
}

const rootOfUnity = (r: bigint, order: number): bigint => power(5n, (r - 1n) / BigInt(order), r);
const secretNumber = (r: bigint, index: number): bigint =>
  power(BigInt(index + 2), 2n ** 16n + 1n, r);

/** The Lagrange polynomials of the n-th roots of unity, at tau. */
function lagrangeAt({ Fr }: Curve, n: number, tau: bigint): bigint[] {
  const r = Fr.ORDER;
  const [root, scale] = [
    rootOfUnity(r, n),
    Fr.mul(power(tau, BigInt(n), r) - 1n, Fr.inv(BigInt(n))),
  ];
  const values: bigint[] = [];
  for (let x = 1n; values.length < n; x = Fr.mul(x, root)) {
    values.push(Fr.mul(scale * x, Fr.inv(tau - x)));
  }
  return values;
}

/** Groth's setup, as snarkjs lays it out. It uses no FFT. */
export function setUp(curve: Curve, circuit: Circuit): Uint8Array {
  const { Fr } = curve;
  const [alpha, beta, gamma, delta, tau] = [0, 1, 2, 3, 4].map((i) => secretNumber(Fr.ORDER, i));
  const n = rowCountOf(circuit);
  const lagrange = lagrangeAt(curve, n, tau);
  const columns = [0, 1, 2].map(() => circuit.witness.map(() => 0n));
  forEachEntry(circuit, (matrix, row, wire, weight) => {
    columns[matrix][wire] = Fr.add(columns[matrix][wire], weight * lagrange[row]);
  });
  const [a, b, c] = columns;
  const mixed = a.map((_, wire) => beta * a[wire] + alpha * b[wire] + c[wire]);
  const over = (divisor: bigint, values: bigint[]): bigint[] => {
    const inverse = Fr.inv(divisor);
    return values.map((value) => Fr.mul(value, inverse));
  };
  const lists = {
    a,
    b,
    terms: over(gamma, mixed.slice(0, circuit.signalCount + 1)),
    c: over(delta, mixed.slice(circuit.signalCount + 1)),
    h: over(
      delta,
      lagrangeAt(curve, 2 * n, tau).filter((_, i) => i % 2 === 1),
    ),
  };
  return writeZkey(curve, circuit, { alpha, beta, gamma, delta, lists });
}

/** The values of A B - C halfway between the roots of unity. */
function quotientOf(r: bigint, FrList: ScalarListMaker, circuit: Circuit): bigint[] {
  const n = rowCountOf(circuit);
  const rows = [0, 1, 2].map(() => new Array<bigint>(n).fill(0n));
  forEachEntry(circuit, (matrix, row, wire, weight) => {
    rows[matrix][row] += weight * circuit.witness[wire];
  });
  const [root, shift] = [rootOfUnity(r, n), rootOfUnity(r, 2 * n)];
  const [a, b, c] = rows.map((values) => FrList.from(values).ifft({ root }).fft({ root, shift }));
  return [...a.multiply(b).subtract(c)];
}

/**
 * A key that gives a prover the same work as `setUp`'s, and is far quicker to make, but fits only
 * the circuit's own witness. Its points are drawn from a pool, and then the constant term
 * is chosen to make the equation hold.
 */
export function fitKey(
  curve: Curve,
  FrList: ScalarListMaker,
  circuit: Circuit,
  poolSize = 4099,
): Uint8Array {
  const { Fr } = curve;
  const { witness, signalCount } = circuit;
  const pool = Array.from({ length: poolSize }, (_, i) => secretNumber(Fr.ORDER, i));
  const [alpha, beta, gamma, delta] = pool;
  const drawn = (list: number, i: number): bigint =>
    pool[(Math.imul(4 * i + list, 0x9e3779b1) >>> 0) % pool.length];
  const [a, b] = [witness.map(() => 0n), witness.map(() => 0n)];
  forEachEntry(circuit, (matrix, _, wire) => {
    if (matrix < 2) [a, b][matrix][wire] = drawn(matrix, wire);
  });
  const mixed = witness.map((_, wire) => drawn(2, wire));
  const [terms, c] = [mixed.slice(0, signalCount + 1), mixed.slice(signalCount + 1)];
  const quotient = quotientOf(Fr.ORDER, FrList, circuit);
  const h = quotient.map((_, row) => drawn(3, row));

  const dot = (list: bigint[], values: bigint[]): bigint =>
    list.reduce((sum, x, i) => sum + x * values[i], 0n);
  const product = (alpha + dot(a, witness)) * (beta + dot(b, witness));
  const C = dot(c, witness.slice(signalCount + 1)) + dot(h, quotient);
  const excess = product - alpha * beta - dot(terms, witness) * gamma - C * delta;
  terms[0] = Fr.add(terms[0], excess * Fr.inv(gamma));
  return writeZkey(curve, circuit, { alpha, beta, gamma, delta, lists: { terms, a, b, c, h } });
}
