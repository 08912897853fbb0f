// The container of .zkey and .wtns files: four letters, a version and a count of sections. Each
// section has a number and a length, and they come in any order. Integers are little-endian.

import { PairkitError } from '../errors.js';
import { Cursor } from '../groth16/cursor.js';
import { bytesToIntegers } from '../integers.js';
import type { CurveParams } from '../types.js';

const MAX_VERSION = 2;
/** A .zkey for Groth16 has 10, and one for FFLONK has 17. */
const MAX_SECTIONS = 64;

const OTHER_FILES = new Map([
  ['zkey', 'a .zkey file'],
  ['wtns', 'a .wtns file'],
  ['r1cs', 'an .r1cs file'],
  ['ptau', 'a .ptau file'],
  ['\0asm', 'WebAssembly, such as a witness calculator'],
  ['vers', 'a Git LFS pointer'],
]);

/** Gives a section by its number. The name is for messages. */
export type Sections = (id: number, name: string) => Cursor;

export const broken = (message: string): PairkitError =>
  new PairkitError('INVALID_ENCODING', message);

/** What is often fetched or opened by mistake. */
function guessContent(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'no bytes';
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return 'gzip: unpack it first';
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (/^(\xef\xbb\xbf)?\s*</.test(start)) return 'HTML or XML, such as an error page';
  if (/^(\xef\xbb\xbf)?\s*[[{]/.test(start)) return 'JSON';
  return OTHER_FILES.get(start.slice(0, 4)) ?? 'something else';
}

export function readSections(bytes: Uint8Array, kind: 'zkey' | 'wtns'): Sections {
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== kind) {
    throw broken(`expected a .${kind} file, got ${guessContent(bytes)}`);
  }
  const file = new Cursor(bytes.subarray(4), 'little-endian');
  const version = file.count(4, 'the version');
  if (version > MAX_VERSION)
    throw broken(`version ${version}, but the last known is ${MAX_VERSION}`);
  const count = file.count(4, 'the count of sections');
  if (count > MAX_SECTIONS) throw broken(`${count} sections, but the limit is ${MAX_SECTIONS}`);

  const sections = new Map<number, Uint8Array>();
  for (let i = 0; i < count; i++) {
    const id = file.count(4, 'the next section');
    if (sections.has(id)) throw broken(`section ${id} comes twice`);
    sections.set(id, file.take(file.count(8, `section ${id}`), `section ${id}`));
  }
  file.end('the file');
  return (id, name) => {
    const section = sections.get(id);
    if (!section) throw broken(`section ${id}, with ${name}, is missing`);
    return new Cursor(section, 'little-endian');
  };
}

/** All the rest of a section, which must have this length. */
export function takeRest(section: Cursor, length: number, field: string): Uint8Array {
  const bytes = section.take(length, field);
  section.end(field);
  return bytes;
}

/** The length of a residue in bytes. */
export const sizeOf = (prime: bigint): number => Math.ceil(prime.toString(16).length / 2);

/** Reads a prime after its length, and checks that it is the curve's. */
export function takePrime(section: Cursor, params: CurveParams, which: 'p' | 'r'): void {
  const size = sizeOf(params[which]);
  const bytes = section.take(section.count(4, 'the header'), 'the header');
  const isRight =
    bytes.length === size &&
    bytesToIntegers(Uint8Array.from(bytes).reverse(), size)[0] === params[which];
  if (isRight) return;
  const message = `for another curve than ${params.name}: its prime ${which} differs`;
  throw new PairkitError('INVALID_ARGUMENT', message);
}

/** Runs a reader, and puts the name of the file or its part in front of any refusal. */
export function blaming<T>(name: string, reader: () => T): T {
  try {
    return reader();
  } catch (error) {
    const isEnvironment = (code: string): boolean => /UNAVAILABLE|MEMORY/.test(code);
    if (error instanceof PairkitError && !isEnvironment(error.code)) {
      error.message = `${name}: ${error.message}`;
    }
    throw error;
  }
}
