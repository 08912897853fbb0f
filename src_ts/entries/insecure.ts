/**
 * Symmetric pairings on supersingular curves, for teaching, study and benchmarks. They must protect
 * nothing: discrete logarithms in small characteristic are broken, and no operation here runs in
 * constant time or wipes its memory.
 */

import k12_367Module from 'wasm:insecure/k12-367';
import k12_439Module from 'wasm:insecure/k12-439';
import k2Module from 'wasm:insecure/k2-1536';
import k4Module from 'wasm:insecure/k4-1223';
import k6Module from 'wasm:insecure/k6-509';
import * as params from '../insecure/params.js';
import { defineElliptic, defineGenus2, defineGenus2WithDegenerates } from '../insecure/settings.js';

export type * from '../insecure/types.js';
export type { Element, ElementFormat, PairingValue } from '../insecure/values.js';

/** The Tate pairing on y^2 = x^3 + x over a 1536-bit prime. Not broken, but not constant time. */
export const k2_1536 = /* @__PURE__ */ defineElliptic(params.k2_1536, k2Module);

/** The eta pairing on y^2 + y = x^3 + x over F_{2^1223}. Broken: about 59 bits of security. */
export const k4_1223 = /* @__PURE__ */ defineElliptic(params.k4_1223, k4Module);

/** The eta pairing on y^2 = x^3 - x + 1 over F_{3^509}. Broken: its logarithms have been computed. */
export const k6_509 = /* @__PURE__ */ defineElliptic(params.k6_509, k6Module);

/** The eta pairing on y^2 + y = x^5 + x^3 over F_{2^439}. Broken: larger fields have fallen. */
export const k12_439 = /* @__PURE__ */ defineGenus2WithDegenerates(params.k12_439, k12_439Module);

/**
 * The eta pairing on y^2 + y = x^5 + x^3 over F_{2^367}. Broken: its logarithms have been computed.
 * Hardly any degenerate divisor has order r here, so take those from `jacobian`.
 */
export const k12_367 = /* @__PURE__ */ defineGenus2(params.k12_367, k12_367Module);
