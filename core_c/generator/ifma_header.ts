// The tables of the IFMA kernel: Montgomery form in radix 2^52.
import { Field, bitLength, mod, range, roundedQuotient } from './algebra.ts';
import { braces, constant, define, header } from './c_text.ts';

/** Each back end adds to the library's size and build time, so the other curves stay on doubles. */
export const CURVES_WITH_IFMA = ['bls12-381', 'bn254', 'bn254n'];

const BITS = 52;
const weight = (limb: number): bigint => 1n << BigInt(BITS * limb);

export function ifmaHeader(p: bigint): string {
  // An operand is a short sum of reduced values, and has to fit the limbs too.
  const limbs = Math.ceil((bitLength(p) + 4) / BITS);
  const top = weight(limbs - 1);
  const digits = (name: string, value: bigint, meaning: string): string => {
    const lower = range(limbs - 1).map((i) => mod(value >> BigInt(BITS * i), weight(1)));
    const row = braces([...lower, value >> BigInt(BITS * (limbs - 1))]);
    return constant(`int64_t ${name}[LIMBS]`, row, meaning);
  };
  const radixInverse = new Field(p).div([1n, 0n], [weight(1), 0n])[0];
  const half = weight(limbs) / 2n;

  const shift = bitLength(p / top) - 8;
  const scale = roundedQuotient(top << BigInt(BITS + shift), p);
  const least = 1n << 24n;
  /** What to add before scaling, to raise a quotient by `least` and by `extra` over 2p. */
  const start = (extra: bigint): bigint =>
    roundedQuotient((2n * p * least + extra) * weight(1), 2n * p * scale);
  return header([
    define('LIMBS', limbs),
    define('LIMB_BITS', BITS),
    define('LIMB_BOUND', '(RADIX + RADIX / 512)'),
    define('TOP_LIMB_BOUND', `${(p + radixInverse / 2n + p / 16n) / top}.0`),
    digits('PLUS_P', p, 'p'),
    digits('MINUS_P', -p, '-p'),
    digits('RADIX_INVERSE', radixInverse, '2^-52 mod p'),
    digits('R_SQUARED', weight(2 * limbs) % p, `2^${2 * BITS * limbs} mod p`),
    digits('OPERAND_BIAS', p * (half / p < 256n ? half / p : 256n), 'A multiple of p'),
    digits('QUOTIENT_BIAS', -least * mod(-p, top), 'Undoes LEAST_QUOTIENT in the digits of -p'),
    define('MINUS_P_INVERSE', (radixInverse * weight(1) - 1n) / p, '-1/p mod 2^52'),
    define('LEAST_QUOTIENT', least),
    define('QUOTIENT_SHIFT', shift),
    define('QUOTIENT_SCALE', scale, "2^(52 + QUOTIENT_SHIFT) times the top limb's weight, over p"),
    define('SETTLING_START', start(p), 'rounds to the nearest multiple'),
    define('REDUCING_START', start(2n * p + radixInverse), "also centres Montgomery's multiples"),
  ]);
}
