// Writes core_c/insecure/settings and src_ts/insecure/params.ts. Part of `npm run generate`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bitLength, range } from '../../generator/algebra.ts';
import { braces, constant, define, header, NOTICE, rows, words } from '../../generator/c_text.ts';
import { inverseModPowerOfTwo } from '../../generator/curve_header.ts';
import { mont64Header } from '../../generator/kernel_headers.ts';
import { type Setting, SETTINGS, type Term } from './definitions.ts';
import { basisPowers, rootOfMonomial } from './small_fields.ts';

function bytes(name: string, value: bigint, meaning: string): string {
  const length = Math.ceil(bitLength(value) / 8);
  const digits = range(length).map((i) => (value >> BigInt(8 * (length - 1 - i))) & 255n);
  return constant(`uint8_t ${name}[]`, braces(digits), `${meaning}, big-endian`);
}

const polynomial = (terms: readonly Term[]): string =>
  braces([terms.length, braces(terms.map(braces))]);

function smallFieldLines({ p, m, small }: Setting): string[] {
  if (!small) return [];
  const base = Number(p);
  const roots = range(base).map((power) => rootOfMonomial(power, base, m, small.tail));
  const degree = Math.max(...roots.flat().map(([exponent]) => exponent));
  return [
    define('CHARACTERISTIC', p),
    constant('sparse_polynomial FIELD_TAIL', polynomial(small.tail), 'z^m'),
    constant('sparse_polynomial ROOTS[]', rows(roots.map(polynomial)), 'The p-th roots of z^i.'),
    define('ROOTS_DEGREE', degree),
    constant(
      'int8_t BASIS_POWERS[EMBEDDING][EMBEDDING]',
      rows(basisPowers(base, small.tower).map(braces)),
      "Row i is the p-th power of element i of the extension's basis.",
    ),
  ];
}

function settingHeader(setting: Setting): string {
  const { name, p, m, k, genus, a, b, groupOrder, cofactor, small } = setting;
  const q = p ** BigInt(m);
  return header([
    define('SETTING_NAME', `"${name}"`),
    define('EMBEDDING', k, 'k'),
    define('GENUS', genus),
    define('FIELD_DEGREE', m, 'm, with q = p^m'),
    define('FQ_BYTES', Math.ceil(bitLength(q - 1n) / 8)),
    define('CURVE_H', Number(p === 2n), 'y^2 + H y = x^(2 GENUS + 1) + A x^(2 GENUS - 1) + B'),
    define('CURVE_A', a),
    define('CURVE_B', b),
    define(
      'SUBGROUP_IS_TRACE_ZERO',
      Number(cofactor === small?.primeFieldOrder),
      'is the cofactor the order over F_p?',
    ),
    bytes('SUBGROUP_ORDER', groupOrder / cofactor, 'r'),
    bytes('COFACTOR', cofactor, "The whole group's order over r"),
    ...(p === 2n ? [] : [bytes('SQUARE_ROOT_EXPONENT', (q + 1n) / 4n, '(q + 1)/4')]),
    ...smallFieldLines(setting),
  ]);
}

/** What the main core's kernel and inversion read. */
function kernelHeaders({ p, groupOrder, cofactor }: Setting): Record<string, string> {
  const sizes = Object.entries({ FIELD: p, SCALAR: groupOrder / cofactor });
  return {
    'shape.h': header(
      sizes.flatMap(([name, value]) => [
        define(`${name}_BITS`, bitLength(value)),
        define(`${name}_WORDS`, bitLength(value) / 32),
      ]),
    ),
    'constants.h': header([
      constant('integer MODULUS', braces([words(p, bitLength(p) / 32)]), 'p'),
      define('MODULUS_INVERSE', `0x${inverseModPowerOfTwo(p, 64).toString(16)}u`, 'modulo 2^64'),
    ]),
    'mont64_tables.h': mont64Header({ p }),
  };
}

const paramsObject = ({ name, p, k, groupOrder, cofactor }: Setting): string => `
export const ${name.replace('-', '_')} = {
  name: '${name}',
  p: 0x${p.toString(16)}n,
  embeddingDegree: ${k},
  r: 0x${(groupOrder / cofactor).toString(16)}n,
  cofactor: 0x${cofactor.toString(16)}n,
} as const;
`;

for (const setting of SETTINGS) {
  const folder = new URL(`../settings/${setting.name}/`, import.meta.url);
  const files = {
    'setting.h': settingHeader(setting),
    ...(setting.small ? {} : kernelHeaders(setting)),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(new URL(name, folder), text);
}
writeFileSync(
  new URL('../../../src_ts/insecure/params.ts', import.meta.url),
  `// ${NOTICE}\n${SETTINGS.map(paramsObject).join('')}`,
);
