// Writes every generated file: `npm run generate`. With `--out FOLDER CURVE...` it writes only the
// C headers of those curves, which may be any of definitions.ts. Needs a C compiler ($CC or cc).
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { NOTICE, header } from './c_text.ts';
import { type Curve, deriveCurve } from './curve.ts';
import { constantsHeader, shapeHeader } from './curve_header.ts';
import { DEFINITIONS, SHIPPED } from './definitions.ts';
import { eisensteinHeader } from './eisenstein_header.ts';
import { CURVES_WITH_IFMA, ifmaHeader } from './ifma_header.ts';
import type { FloatKernel } from './kernel_headers.ts';
import { floatKernelHeader, tightLayout, mont64Header, towerLayout } from './kernel_headers.ts';
import { CURVES_WITH_LISTS, scalarConstantsHeader, scalarShapeHeader } from './list_headers.ts';
import { polynomialHeader } from './polynomial_header.ts';

const CORE = fileURLToPath(new URL('..', import.meta.url));
const FLOAT_KERNELS = ['plain', 'fused'] as const;

type Kernel = FloatKernel | 'polynomial' | 'ifma';

/** Builds the bound checker, which searches for the carries that the layout needs. */
function carriesHeader(kernel: Kernel, folder: string): string {
  const scratch = mkdtempSync(join(tmpdir(), 'pairkit-'));
  try {
    const checker = join(scratch, 'checker');
    const sources = ['prove.c', 'forms.c'].map((file) => join(CORE, 'proof', file));
    const flags = ['-O1', `-DKERNEL_${kernel.toUpperCase()}`, '-DDERIVE_CARRIES'];
    // A further layout lies within its curve's folder, and takes the rest from there.
    flags.push(`-I${folder}`, `-I${dirname(folder)}`);
    execFileSync(process.env['CC'] ?? 'cc', [...flags, ...sources, '-lm', '-o', checker]);
    return header([execFileSync(checker, { encoding: 'utf8' }).trimEnd()]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function write(folder: string, name: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** With a larger xi, Eisenstein integers cost a pairing more in carries than they save. */
const suitsTower = ({ xi }: Curve): boolean => xi === 1n;

function writeKernel(folder: string, kernel: Kernel, tables: string | undefined): void {
  if (!tables) return;
  write(folder, `${kernel}_tables.h`, tables);
  write(folder, `${kernel}_carries.h`, carriesHeader(kernel, folder));
}

function writeListHeaders(curve: Curve, folder: string): void {
  const { name, r } = curve;
  const scalars = join(folder, 'scalars');
  write(scalars, 'shape.h', scalarShapeHeader(name, r));
  write(scalars, 'constants.h', scalarConstantsHeader(r));
  write(scalars, 'mont64_tables.h', mont64Header({ p: r }));
  for (const kernel of FLOAT_KERNELS) {
    writeKernel(scalars, kernel, floatKernelHeader(kernel, r, tightLayout(kernel, r)));
  }
  if (!suitsTower(curve)) {
    writeKernel(join(folder, 'points'), 'plain', eisensteinHeader('plain', curve));
  }
}

function writeHeaders(curve: Curve, folder: string): void {
  const binary = (kernel: FloatKernel): string =>
    floatKernelHeader(kernel, curve.p, towerLayout(kernel, curve));
  write(folder, 'shape.h', shapeHeader(curve));
  write(folder, 'constants.h', constantsHeader(curve));
  write(folder, 'mont64_tables.h', mont64Header(curve));
  const eisenstein = suitsTower(curve) ? eisensteinHeader('plain', curve) : undefined;
  writeKernel(folder, 'plain', eisenstein ?? binary('plain'));
  writeKernel(folder, 'fused', binary('fused'));
  // For vectors of one pair of lanes. Wide ones keep the binary limbs.
  writeKernel(join(folder, 'narrow'), 'fused', eisensteinHeader('fused', curve));
  writeKernel(folder, 'polynomial', polynomialHeader(curve));
  if (CURVES_WITH_IFMA.includes(curve.name)) writeKernel(folder, 'ifma', ifmaHeader(curve.p));
  if (CURVES_WITH_LISTS.includes(curve.name)) writeListHeaders(curve, folder);
}

function paramsModule({ name, p, r, u, securityBits, pairingPower }: Curve): string {
  return `// ${NOTICE}
export const params = {
  name: '${name}',
  p: 0x${p.toString(16)}n,
  r: 0x${r.toString(16)}n,
  u: ${u}n,
  securityBits: ${securityBits},
  pairingPower: ${pairingPower}n,
} as const;
`;
}

const { values, positionals } = parseArgs({
  options: { out: { type: 'string' } },
  allowPositionals: true,
});
for (const name of positionals.length ? positionals : SHIPPED) {
  const definition = DEFINITIONS.find((candidate) => candidate.name === name);
  if (!definition) throw new Error(`definitions.ts has no curve named ${name}`);
  const curve = deriveCurve(definition);
  writeHeaders(curve, join(values.out ?? join(CORE, 'curves'), name));
  if (!values.out) writeFileSync(join(CORE, '../src_ts/params', `${name}.ts`), paramsModule(curve));
}
