// The rows of a curve's table, which are those of the three papers' tables.

export interface Row {
  readonly label: string;
  /** An operation of the timers, or "A/B" for the ratio of two. */
  readonly key: string;
  /** The time is shown for each of this many pairs. */
  readonly pairs?: number;
}

export const LIST_PAIRS = 20;

function fieldRows(degree: number): Row[] {
  const field = degree === 1 ? 'Fp' : `Fp${degree}`;
  return [
    { label: `${field} addition`, key: `add${degree}` },
    { label: `${field} subtraction`, key: `sub${degree}` },
    { label: `${field} multiplication`, key: `mul${degree}` },
    { label: `${field} squaring`, key: `sqr${degree}` },
    { label: `${field} inversion`, key: `inv${degree}` },
    { label: `${field} ratio I/M`, key: `inv${degree}/mul${degree}` },
  ];
}

const perPair = (label: string, key: string): Row => ({
  label: `${label}, per pair`,
  key,
  pairs: LIST_PAIRS,
});

export const ROWS: readonly Row[] = [
  ...[1, 2, 6, 12].flatMap(fieldRows),
  { label: 'Fp2 times Fp', key: 'mul2_by_1' },
  { label: 'Cyclotomic squaring', key: 'sqr_cyclotomic' },
  { label: 'G1 multiplication, constant time', key: 'g1_multiply' },
  { label: 'G2 multiplication, constant time', key: 'g2_multiply' },
  { label: 'GT power, constant time', key: 'gt_power' },
  { label: 'Miller loop', key: 'miller' },
  { label: 'Final exponentiation', key: 'final' },
  { label: 'Pairing', key: 'pairing' },
  { label: 'Pairing, projective steps', key: 'projective' },
  { label: 'Pairing, affine steps', key: 'affine' },
  { label: 'Pairing, fixed G2', key: 'fixed' },
  { label: 'Tate pairing', key: 'tate' },
  perPair('20 at once', 'each'),
  perPair('20 at once, fixed G2', 'each_fixed'),
  perPair('Product of 20', 'product'),
  perPair('Product of 20, projective steps', 'product_projective'),
  perPair('Product of 20, affine steps', 'product_affine'),
  perPair('Product of 20, fixed G2', 'product_fixed'),
];

export const OUR_OPERATIONS: readonly string[] = ROWS.map(({ key }) => key).filter(
  (key) => !key.includes('/'),
);

/** No peer computes separate pairings together. */
export const PEER_OPERATIONS: readonly string[] = ['pairing', 'product'];
