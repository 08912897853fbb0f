// The exports of a curve's WebAssembly module. core_c/api.h states their contracts.

/** An offset into the module's memory. */
export type Address = number;
type Bool = number;

export const GROUP_ID = { G1: 0, G2: 1, GT: 2 } as const;

export const FORMAT_ID = {
  compressed: 0,
  uncompressed: 1,
  evm: 2,
  coordinates: 3,
  tower: 4,
  reversed: 5,
  mcl: 6,
  arkworks: 7,
  'arkworks-uncompressed': 8,
} as const;
export type Format = keyof typeof FORMAT_ID;

export const STATUS = {
  ok: 0,
  badFlags: 1,
  badInfinity: 2,
  outOfRange: 3,
  notOnCurve: 4,
  halvesSwapped: 5,
  notInSubgroup: 6,
} as const;

/** PAIRKIT_MSM_MAX */
export const MSM_MAX = 1 << 16;

/** A pairkit_pair is three addresses: g1, g2 and prepared, with 0 for the one not set. */
export const ADDRESS_BYTES = 4;

export interface Core {
  readonly memory: WebAssembly.Memory;
  arena_start(): Address;
  wipe_stack(): void;
  /** In the relaxed-simd module only. */
  multiply_add(a: number, b: number, c: number): number;

  value_size(group: number): number;
  identity(group: number, out: Address): void;
  generator(group: number, out: Address): void;
  is_identity(group: number, a: Address): Bool;
  equals(group: number, a: Address, b: Address): Bool;
  add(group: number, out: Address, a: Address, b: Address): void;
  subtract(group: number, out: Address, a: Address, b: Address): void;
  negate(group: number, out: Address, a: Address): void;
  double(group: number, out: Address, a: Address): void;
  multiply(group: number, out: Address, a: Address, scalar: Address): void;
  multiply_vartime(group: number, out: Address, a: Address, scalar: Address): void;
  tables_size(): number;
  make_tables(group: number, tables: Address, a: Address): void;
  multiply_by_tables(group: number, out: Address, tables: Address, scalar: Address): void;
  sum(group: number, out: Address, points: Address, count: number): void;
  msm_workspace_size(group: number, count: number): number;
  msm_vartime(
    group: number,
    out: Address,
    points: Address,
    scalars: Address,
    count: number,
    workspace: Address,
  ): void;
  msm_secret_workspace_size(group: number): number;
  msm_secret(
    group: number,
    out: Address,
    points: Address,
    scalars: Address,
    count: number,
    workspace: Address,
  ): void;

  encoded_size(group: number, format: number): number;
  encode(group: number, bytes: Address, a: Address, format: number): void;
  decode(
    group: number,
    out: Address,
    bytes: Address,
    count: number,
    format: number,
    checkSubgroup: Bool,
    failed: Address,
  ): number;

  prepared_size(): number;
  prepare(prepared: Address, g2: Address): void;
  miller_loop(out: Address, pairs: Address, count: number): void;
  miller_loop_with_subgroup_test(out: Address, pairs: Address): Bool;
  final_exponentiate(out: Address, millerProduct: Address): void;
  pairing_each(out: Address, pairs: Address, count: number): void;
  tate_pairing(out: Address, g1: Address, g2: Address): void;

  map_to_curve(
    group: number,
    out: Address,
    uniform: Address,
    elements: number,
    count: number,
  ): void;

  scalar_is_reduced(scalar: Address): Bool;
  scalar_is_secret_key(scalar: Address): Bool;
  scalar_reduce(out: Address, bytes: Address, length: number): void;
  scalar_add(out: Address, a: Address, b: Address): void;
  scalar_subtract(out: Address, a: Address, b: Address): void;
  scalar_multiply(out: Address, a: Address, b: Address): void;
  scalar_negate(out: Address, a: Address): void;
  scalar_invert(out: Address, a: Address): Bool;
  scalar_lagrange_vartime(out: Address, xs: Address, count: number): void;
  scalar_polynomial(out: Address, coefficients: Address, count: number, x: number): void;
}
