// The papers' own figures, by the keys of rows.ts: cycles, unless a unit is given. A figure is left
// out where it could not be read with certainty. Acar et al. used affine steps for all lists.

export interface Publication {
  readonly heading: string;
  readonly figures: Readonly<Record<string, string>>;
}

export const SOURCES = `Published columns:
- NNS: Naehrig, Niederhagen, Schwabe, "New software speed records for cryptographic pairings", Table 2.
- AKLGL: Aranha, Karabina, Longa, Gebotys, López, "Faster explicit formulas for computing pairings over ordinary curves", Table 4.
- ALNS: Acar, Lauter, Naehrig, Shumow, "Affine pairings on ARM", Tables 2 to 5. Its 256-bit curve need not be bn256.`;

/** Pairs two lists of words. A dash is a missing figure. */
function column(heading: string, keys: string, figures: string): Publication {
  const words = figures.trim().split(/\s+/);
  const names = keys.split(' ');
  if (words.length !== names.length) throw new Error(`${heading} has the wrong number of figures`);
  const entries = names.map((key, k) => [key, words[k]]).filter(([, figure]) => figure !== '-');
  return { heading, figures: Object.fromEntries(entries) };
}

const NNS_KEYS = 'mul2 sqr2 mul2_by_1 inv2 miller pairing';
const AKLGL_KEYS = 'mul2 sqr2 miller final pairing';
const PAIRING_KEYS = 'projective affine each each_fixed product product_fixed final';
const levels = (keys: string): string =>
  ['1', '2', '6', '12'].map((degree) => keys.replaceAll('#', degree)).join(' ');

const acarX86 = (figures: string): Publication =>
  column(
    'ALNS, Core 2 E6600',
    `${levels('add# sub# mul# sqr# inv# inv#/mul#')} ${PAIRING_KEYS}`,
    figures,
  );
const acarArm = (figures: string): Publication =>
  column('ALNS, Cortex A9, ms', `${levels('inv#/mul#')} ${PAIRING_KEYS}`, figures);

export const PUBLISHED: Readonly<Record<string, readonly Publication[]>> = {
  bn256: [
    column('NNS, Core 2 Q9550', NNS_KEYS, '635 384 371 129,210 2,274,841 4,379,912'),
    acarX86(`
      187   -     407    408    10,929  25.17
      328   -     -      -      -       -
      941   -     19,099 -      -       -
      1,803 1,623 61,950 43,720 108,664 -
      - 15,151,212 14,519,677 - 5,039,186 3,598,167 7,422,983`),
    acarArm('10.78 3.29 1.97 1.66  58.10 54.19 53.88 49.07 17.95 13.16 27.44'),
  ],
  bn254n: [
    column('AKLGL, Phenom II', AKLGL_KEYS, '368 288 898,000 664,000 1,562,000'),
    column('AKLGL, Core i5', AKLGL_KEYS, '412 328 978,000 710,000 1,688,000'),
    acarX86(`
      -     -     405    403    10,803  25.00
      -     -     -      -      -       -
      942   -     19,103 -      -       -
      1,807 1,624 61,927 43,646 107,857 1.75
      - 14,125,439 - 12,491,536 4,688,080 3,466,350 6,633,846`),
    acarArm('10.67 3.25 1.96 1.66  55.19 51.01 50.71 46.06 17.44 12.72 24.69'),
  ],
  bn446: [
    acarX86(`
      275   233   850     851    19,188  22.33
      493   457   3,821   2,445  22,957  6.05
      1,443 1,276 36,683  26,306 79,514  2.25
      2,929 2,886 116,564 85,535 206,192 1.78
      45,515,035 44,152,307 - 39,195,813 14,465,284 10,840,389 20,156,765`),
    acarArm('8.94 3.15 1.98 1.70  195.56 184.28 183.54 167.83 62.33 46.50 86.75'),
  ],
  bn638: [
    acarX86(`
      366   302   1,501   1,471   - 18.59
      659   620   6,176   3,961   - 5.67
      -     -     -       -       - 2.31
      3,858 3,584 171,676 124,590 - 1.83
      157,309,156 136,534,428 133,301,871 - - 25,288,926 85,037,269`),
    acarArm('6.82 2.89 2.04 1.73  768.06 - - 609.45 164.82 124.08 -'),
  ],
};
