/** The error class, and the types that all curves share. Each curve has its own entry point. */

export { PairkitError } from '../errors.js';
export type { ErrorCode } from '../errors.js';
export type { Curve } from '../typed/curve.js';
export type { ScalarField } from '../typed/fr.js';
export type { GTElement, GTGroup } from '../typed/gt.js';
export type { MillerProduct, MillerProductReader } from '../typed/miller-product.js';
export type { Pair } from '../typed/pairings.js';
export type { PointGroup } from '../typed/point-group.js';
export type { G1Point, G2Point, Point, PreparedG2 } from '../typed/point.js';
export type * from '../types.js';
