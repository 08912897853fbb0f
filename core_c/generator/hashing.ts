// Constants of RFC 9380's maps to a curve.
import type { Field, Fp2 } from './algebra.ts';
import { braces, constant, define, pair, rows } from './c_text.ts';
import type { Curve } from './curve.ts';
import type { IsogenousCurve } from './definitions.ts';

type Degree = 1 | 2;

/** Z by find_z_svdw (appendix H.1), then c1 to c4 of appendix F.1, for y^2 = x^3 + b. */
function svdwConstants(field: Field, b: Fp2, degree: Degree): Fp2[] {
  const g = (x: Fp2): Fp2 => field.add(field.mul(x, x, x), b);
  for (let n = 1n; ; n = n > 0n ? -n : 1n - n) {
    const z = field.of(n);
    if (field.equal(g(z), [0n, 0n])) continue;
    const minusHalfZ = field.div(z, field.of(-2n));
    const c4 = field.div(field.scale(g(z), -4n), field.of(3n * n * n));
    const hasSquare = [z, minusHalfZ].some((x) => field.isSquare(g(x), degree));
    if (hasSquare && field.isSquare(c4, degree)) {
      return [z, g(z), minusHalfZ, field.sqrt(field.scale(g(z), -3n * n * n)), c4];
    }
  }
}

/** Velu's x, v and u for one of each pair of opposite points of the kernel. */
function kernelTerms(field: Field, curve: IsogenousCurve, targetB: Fp2): Fp2[][] {
  const { a, b, signedDegree } = curve;
  const terms: Fp2[][] = [];
  let [imageA, imageB] = [a, b];
  let x = field.of(...curve.kernelX);
  // Doubling visits them all, since 2 generates the units modulo 3 or 11.
  do {
    const v = field.scale(field.add(field.mul(x, x, [3n, 0n]), a), 2n);
    const u = field.scale(field.add(field.mul(x, x, x), field.mul(a, x), b), 4n);
    terms.push([x, v, u]);
    imageA = field.sub(imageA, field.scale(v, 5n));
    imageB = field.sub(imageB, field.scale(field.add(u, field.mul(x, v)), 7n));
    x = field.sub(field.div(field.mul(v, v), field.scale(u, 4n)), field.add(x, x));
  } while (!field.equal(x, curve.kernelX) && terms.length < signedDegree ** 2n);
  const scaledB = field.scale(targetB, signedDegree ** 6n);
  if (!field.equal(imageA, [0n, 0n]) || !field.equal(imageB, scaledB)) {
    throw new Error('the isogeny does not lead to the curve');
  }
  return terms;
}

function sswuConstants(field: Field, curve: IsogenousCurve, nonSquare: Fp2): Fp2[] {
  const [a, b, z] = [curve.a, curve.b, field.of(...curve.z)];
  return [
    b,
    z,
    field.div(field.scale(b, -1n), a),
    field.sqrt(field.div(field.mul(z, z, z), nonSquare)),
    field.of(curve.signedDegree),
  ];
}

export function hashingLines(curve: Curve, wordCount: number): string[] {
  const { field, groups, sswu } = curve;
  // An element of Fp stands in both lanes.
  const list = (values: readonly Fp2[], group: number): string =>
    rows(values.map((x) => pair(group ? x : [x[0], x[0]], wordCount)));
  if (!sswu) {
    const tables = groups.map(({ b }, i) => list(svdwConstants(field, b, i ? 2 : 1), i));
    return [constant('integer_pair SVDW[2][5]', rows(tables), 'For G1 and G2: Z, c1, c2, c3, c4.')];
  }
  const nonSquares = [field.of(-1n), field.of(curve.xi, 1n)];
  const tables = sswu.map((map, i) => list(sswuConstants(field, map, nonSquares[i]!), i));
  const kernels = sswu.map((map, i) => kernelTerms(field, map, groups[i]!.b));
  return [
    define('HAS_SSWU', 1),
    constant(
      'integer_pair SSWU[2][5]',
      rows(tables),
      'For G1 and G2: B, Z, -B/A, sqrt(Z^3/n) with n = -1 or xi, the signed degree.',
    ),
    constant(
      `integer_pair ISOGENY_KERNEL[2][${3 * kernels[0]!.length}]`,
      rows(kernels.map((terms, i) => list(terms.flat(), i))),
      "For G1 and G2: Velu's x, v and u for each pair of opposite points of the kernel.",
    ),
    constant(
      'int ISOGENY_KERNEL_PAIRS[2]',
      braces(kernels.map((terms) => terms.length)),
      'Half of the degree, rounded down.',
    ),
  ];
}
