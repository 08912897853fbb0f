// The jobs that sum up the library's speed, by curve and name.

const PAIRINGS = ['pairing', 'product of 20 pairings'];
const MSMS = ['G1', 'G2'].flatMap((group) => [8, 12, 16].map((n) => `${group} MSM of 2^${n}`));
const GROTH16 = 'Groth16, prepared key';

/** What `--headline` runs. */
export const HEADLINE: Readonly<Record<string, readonly string[] | undefined>> = {
  'bls12-381': [
    ...PAIRINGS,
    'BLS verify',
    'BLS sign',
    'BLS batch of 128',
    'BLS batch of 128 on one message',
    'BLS aggregate, 512 keys as bytes',
    'BLS aggregate, 512 keys as points',
    'G1 hashing',
    ...MSMS,
    GROTH16,
    'start-up to a verified signature',
    'bundle for that, in kB gzipped',
  ],
  bn254: [...PAIRINGS, ...MSMS, GROTH16, 'ecPairing of 2 pairs', 'ecPairing of 4 pairs'],
  bn254n: PAIRINGS,
};

/** What `--chart` draws, in order: the curve, the job and its caption. */
export const CHARTED: readonly (readonly [string, string, string])[] = [
  ['bls12-381', 'pairing', 'One pairing, BLS12-381'],
  ['bn254', 'pairing', 'One pairing, bn254'],
  ['bls12-381', 'BLS verify', 'Verify a BLS signature, from bytes'],
  ['bn254', GROTH16, 'Verify a Groth16 proof, bn254'],
  ['bls12-381', 'product of 20 pairings', 'Product of 20 pairings, BLS12-381'],
  ['bls12-381', 'G1 MSM of 2^12', 'MSM of 4,096 points in G1, BLS12-381'],
];
