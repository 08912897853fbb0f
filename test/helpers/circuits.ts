// Circuits of any size with their witnesses, for the prover's tests and benchmarks.

/** A sum of multiples of wires. */
export type Combination = [wire: number, weight: bigint][];

export interface Circuit {
  /** Wire 0 is the constant 1, and the public signals follow. */
  readonly signalCount: number;
  readonly witness: bigint[];
  readonly constraintCount: number;
  /** (a . witness) (b . witness) = c . witness */
  constraintAt(index: number): [a: Combination, b: Combination, c: Combination];
}

/**
 * Each constraint makes one new wire from earlier ones. With `'random'` it is (x + 3 y) z, and with
 * `'bits'` the exclusive or of x and z, as in SHA-256. Nearly all wires appear in A and in B.
 */
export function chainCircuit(
  r: bigint,
  constraintCount: number,
  values: 'random' | 'bits',
  { signalCount = 2, seed = 1n } = {},
): Circuit {
  const firstGate = 1 + signalCount + 8;
  const witness = Array.from({ length: firstGate }, (_, wire) => {
    const value = (seed + BigInt(wire) * 2n ** 100n + 1n) ** 7n % r;
    return wire === 0 ? 1n : values === 'bits' ? value & 1n : value;
  });
  const operandsOf = (out: number): number[] => [
    out - 3,
    (Math.imul(out, 0x9e3779b1) >>> 0) % out,
    out - 7,
  ];
  for (let out = firstGate; out < firstGate + constraintCount; out++) {
    const [x, y, z] = operandsOf(out).map((wire) => witness[wire]);
    witness.push(values === 'bits' ? x ^ z : ((x + 3n * y) * z) % r);
  }
  return {
    signalCount,
    witness,
    constraintCount,
    constraintAt(index) {
      const out = firstGate + index;
      const [x, y, z] = operandsOf(out);
      // prettier-ignore
      return values === 'bits'
        ? [[[x, 2n]], [[z, 1n]], [[x, 1n], [z, 1n], [out, r - 1n]]]
        : [[[x, 1n], [y, 3n]], [[z, 1n]], [[out, 1n]]];
    },
  };
}

/** The number of rows: a power of two, with one more row for the constant and for each signal. */
export const rowCountOf = ({ constraintCount, signalCount }: Circuit): number =>
  2 ** Math.ceil(Math.log2(constraintCount + signalCount + 1));

/** Visits each entry of the matrices A, B and C, which are numbered 0, 1 and 2. */
export function forEachEntry(
  circuit: Circuit,
  visit: (matrix: number, row: number, wire: number, weight: bigint) => void,
): void {
  const { constraintCount, signalCount } = circuit;
  for (let row = 0; row < constraintCount; row++) {
    circuit.constraintAt(row).forEach((terms, matrix) => {
      for (const [wire, weight] of terms) visit(matrix, row, wire, weight);
    });
  }
  for (let wire = 0; wire <= signalCount; wire++) visit(0, constraintCount + wire, wire, 1n);
}
