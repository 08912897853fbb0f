/**
 * The error class, `expandMessage`, and the types that all curves share.
 *
 * Every call but `ready` is synchronous, and a curve's module is compiled on first use. Values are
 * immutable and garbage-collected, and holding a point or an element of GT means that it is valid.
 * `String` and `JSON.stringify` give its hex, deep comparisons follow `equals`, and a clone throws.
 *
 * A verification gives `false` for bad data. A wrong JavaScript type throws `TypeError`, and every
 * other failure throws a [PairkitError](#pairkiterror), whose [codes](#errorcode) list the limits.
 * After any error the library works as before.
 */

export { PairkitError } from '../errors.js';
export type { ErrorCode } from '../errors.js';
export { expandMessage } from '../expand-message.js';
export type { Curve } from '../typed/curve.js';
export type { ScalarField, ScalarResult } from '../typed/fr.js';
export type { GTElement, GTGroup } from '../typed/gt.js';
export type { MillerProduct, MillerProductReader } from '../typed/miller-product.js';
export type { Pair } from '../typed/pairings.js';
export type { PointGroup } from '../typed/point-group.js';
export type { G1Point, G2Point, Point, PreparedG2 } from '../typed/point.js';
export type * from '../types.js';
