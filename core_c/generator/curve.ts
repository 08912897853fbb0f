// Derives a curve's parameters from its definition, and checks what the core assumes of them.
import { Field, type Fp2, type Point, bitLength, gcd, mod } from './algebra.ts';
import type { CurveDefinition } from './definitions.ts';
import { type Basis, shortPlaneBasis } from './lattice.ts';

export interface Group {
  b: Fp2;
  generator: readonly [Fp2, Fp2];
  /** (x, y) -> (cx x^p, cy y^p) multiplies by `eigenvalue`. */
  endomorphism: readonly [cx: Fp2, cy: Fp2];
  eigenvalue: bigint;
  basis: Basis;
  cofactor: bigint;
}

export interface Curve extends CurveDefinition {
  p: bigint;
  r: bigint;
  field: Field;
  millerScalar: bigint;
  pairingPower: bigint;
  groups: readonly [Group, Group];
}

interface Family {
  p: bigint;
  r: bigint;
  trace: bigint;
  millerScalar: bigint;
  pairingPower: bigint;
  cubeRootOfOne: bigint;
  /** Short vectors v with sum v[i] p^i = 0 mod r. The first is the subgroup test of G2 and GT. */
  frobeniusBasis: Basis;
}

function bnFamily(u: bigint): Family {
  const p = 36n * u ** 4n + 36n * u ** 3n + 24n * u * u + 6n * u + 1n;
  return {
    p,
    r: p - 6n * u * u,
    trace: 6n * u * u + 1n,
    millerScalar: 6n * u + 2n,
    pairingPower: 2n * u * (6n * u * u + 3n * u + 1n),
    cubeRootOfOne: 36n * u ** 3n + 18n * u * u + 6n * u + 1n,
    frobeniusBasis: [
      [u + 1n, u, u, -2n * u],
      [2n * u + 1n, 0n, 2n * u, 1n],
      [2n * u, u + 1n, -u, u],
      [2n * u + 1n, -u, -u - 1n, -u],
    ],
  };
}

function bls12Family(u: bigint): Family {
  const r = u ** 4n - u * u + 1n;
  return {
    p: ((u - 1n) ** 2n * r) / 3n + u,
    r,
    trace: u + 1n,
    millerScalar: u,
    pairingPower: 3n,
    cubeRootOfOne: -u * u,
    frobeniusBasis: [
      [u, -1n, 0n, 0n],
      [0n, u, -1n, 0n],
      [0n, 0n, u, -1n],
      [1n, 0n, -1n, u],
    ],
  };
}

function assume(condition: boolean, assumption: string): void {
  if (!condition) throw new Error(`the core assumes that ${assumption}`);
}

function twistOrder({ p, r, trace }: Family, { u, family }: CurveDefinition): bigint {
  // 4p = trace^2 + 3 f^2. Of the two sextic twists, ours is the one whose order r divides.
  const f = family === 'bn' ? 6n * u * u + 4n * u + 1n : ((u - 1n) * (2n * u * u - 1n)) / 3n;
  const orders = [f, -f].map((g) => p * p + 1n - (trace * trace - 2n * p + 3n * trace * g) / 2n);
  return orders.find((order) => order % r === 0n)!;
}

/** The test's endomorphism must kill nothing but the subgroup (Scott, ePrint 2021/1130). */
function checkSubgroupTests({ p, r, trace, frobeniusBasis }: Family, order: bigint): void {
  const test = frobeniusBasis[0]!;
  // On the twist psi^2 = trace psi - p, so the test is a + b psi, whose degree is its norm.
  const [a, b] = test.reduceRight(([a, b], c) => [c - b * p, a + b * trace], [0n, 0n]);
  assume(gcd(a * a + a * b * trace + b * b * p, order) === r, 'the G2 test is exact');
  const exponent = test.reduceRight((sum, c) => sum * p + c, 0n);
  assume(gcd(exponent, p ** 4n - p * p + 1n) === r, 'the GT test is exact');
}

function actsAsEigenvalue(field: Field, group: Group): boolean {
  const multiple = field.multiplyPoint(group.generator, group.eigenvalue)!;
  return group.generator.every((coordinate, i) =>
    field.equal(field.mul(field.conjugate(coordinate), group.endomorphism[i]!), multiple[i]!),
  );
}

export function deriveCurve(definition: CurveDefinition): Curve {
  const family = (definition.family === 'bn' ? bnFamily : bls12Family)(definition.u);
  const { p, r } = family;
  const field = new Field(p);
  const [one, b, xi] = [field.of(1n), field.of(definition.b), field.of(definition.xi, 1n)];
  const order = twistOrder(family, definition);
  assume(bitLength(r + (r >> 29n)) === bitLength(r), 'r is not just below a power of 2');
  assume(p % 4n === 3n, 'p = 3 mod 4');
  assume((order * (p + 1n - family.trace)) % 2n === 1n, 'no point has order 2');
  checkSubgroupTests(family, order);

  const generator = [field.of(definition.g1[0]), field.of(definition.g1[1])] as const;
  const eigenvalue = mod(family.cubeRootOfOne, r);
  const beta = field.div(field.multiplyPoint(generator, eigenvalue)![0], generator[0]);
  const basis = shortPlaneBasis(eigenvalue, r);
  const g1: Group = {
    b,
    generator,
    endomorphism: [beta, one],
    eigenvalue,
    basis,
    cofactor: (p + 1n - family.trace) / r,
  };

  const twistFactor = definition.twist === 'M' ? xi : field.div(one, xi);
  const untwist = (n: bigint): Fp2 => field.div(one, field.pow(twistFactor, (p - 1n) / n));
  const point: Point = [field.of(...definition.g2[0]), field.of(...definition.g2[1])];
  const g2: Group = {
    b: field.mul(b, twistFactor),
    generator: field.multiplyPoint(point, definition.clearG2 ? order / r : 1n)!,
    endomorphism: [untwist(3n), untwist(2n)],
    eigenvalue: p % r,
    basis: family.frobeniusBasis,
    cofactor: order / r,
  };

  for (const group of [g1, g2]) {
    const [x, y] = group.generator;
    const onCurve = field.equal(field.mul(y, y), field.add(field.mul(x, x, x), group.b));
    assume(onCurve && !field.multiplyPoint(group.generator, r), 'the generators have order r');
    assume(actsAsEigenvalue(field, group), 'each endomorphism acts as its eigenvalue');
  }
  assume(field.equal(field.mul(beta, beta, beta), one), 'beta is a cube root of 1');
  const pairingPower = definition.exactExponent ? 1n : family.pairingPower;
  const { millerScalar } = family;
  return { ...definition, p, r, field, millerScalar, pairingPower, groups: [g1, g2] };
}
