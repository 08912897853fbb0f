// Reads a trusted setup as c-kzg's text or as the specification's JSON.

import { asBytes, checkList, checkObject, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { join, readHex } from './encoding.js';
import { FIELD_ELEMENTS_PER_BLOB, FIELD_ELEMENTS_PER_CELL } from './sizes.js';

/** The specification's JSON: compressed points in hex. Files from before EIP-7594 lack one list. */
export interface SetupJson {
  readonly g1_lagrange: readonly string[];
  readonly g2_monomial: readonly string[];
  readonly g1_monomial?: readonly string[];
}

/**
 * Compressed points in a row, of the right number.
 * @internal
 */
export interface SetupBytes {
  readonly lagrange: Uint8Array;
  readonly g2: Uint8Array;
  readonly monomials?: Uint8Array;
}

const G1_POINTS = FIELD_ELEMENTS_PER_BLOB;
const G2_POINTS = FIELD_ELEMENTS_PER_CELL + 1;
/** The ceremony's files have under 1 MiB. */
const MAX_FILE_LENGTH = 2 ** 23;

const malformed = (message: string, details?: { cause: unknown }): PairkitError =>
  new PairkitError('INVALID_ENCODING', message, details);

/** Two counts, then the Lagrange points, those of G2, and the monomial ones. */
function parseText(text: string): SetupJson {
  const [g1Count, g2Count, ...points] = text.split(/\s+/, 4 * G1_POINTS);
  if (!/^\d{1,9}$/.test(g1Count) || !/^\d{1,9}$/.test(g2Count)) {
    throw malformed(
      "setup: expected a file's content in UTF-8, either JSON or text that starts with two counts",
    );
  }
  if (Number(g1Count) !== G1_POINTS || Number(g2Count) !== G2_POINTS) {
    throw malformed(
      `setup: expected the counts ${G1_POINTS} and ${G2_POINTS}, got ${g1Count} and ${g2Count}`,
    );
  }
  const rest = points.slice(G1_POINTS + G2_POINTS);
  return {
    g1_lagrange: points.slice(0, G1_POINTS),
    g2_monomial: points.slice(G1_POINTS, G1_POINTS + G2_POINTS),
    g1_monomial: rest.length > 0 ? rest : undefined,
  };
}

function parseFile(file: string | Uint8Array): unknown {
  if (file.length > MAX_FILE_LENGTH)
    throw new PairkitError('TOO_LARGE', 'setup: longer than 8 MiB');
  const text = (typeof file === 'string' ? file : new TextDecoder().decode(file)).trim();
  if (!text.startsWith('{')) return parseText(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw malformed('setup: the JSON is malformed or cut short', { cause });
  }
}

function joinPoints(list: unknown, name: string, count: number, size: number): Uint8Array {
  if (!Array.isArray(list)) throw malformed(`setup: it has no list ${name}`);
  if (list.length !== count)
    throw malformed(`${name}: expected ${count} points, got ${list.length}`);
  return join(checkList(list, name, count, readHex), size, name);
}

/** @internal */
export function readSetup(setup: unknown): SetupBytes {
  const file = typeof setup === 'string' ? setup : asBytes(setup);
  // A number, a promise or an ArrayBuffer has no keys.
  if (file === undefined && Object.keys(setup ?? {}).length === 0) {
    throw wrongType('setup', 'string, Uint8Array or parsed JSON', setup);
  }
  const json = checkObject(file === undefined ? setup : parseFile(file), 'setup');
  return {
    lagrange: joinPoints(json.g1_lagrange, 'g1_lagrange', G1_POINTS, 48),
    g2: joinPoints(json.g2_monomial, 'g2_monomial', G2_POINTS, 96),
    monomials:
      json.g1_monomial === undefined
        ? undefined
        : joinPoints(json.g1_monomial, 'g1_monomial', G1_POINTS, 48),
  };
}
