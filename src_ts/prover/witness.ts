// Reads a witness into canonical big-endian scalars. No message holds a value.

import { asBytes, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { readInteger } from '../groth16/json.js';
import { bytesToIntegers, writeInteger } from '../integers.js';
import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import type { Lists } from './lists.js';
import { withSecretLists } from './secrets.js';
import type { Secret } from './secrets.js';
import { blaming, readSections, takePrime, takeRest } from './sections.js';

function checkLength(length: number, wireCount: number): void {
  if (length === wireCount) return;
  const message = `${length} values, but the key has ${wireCount} wires: it is for another circuit`;
  throw new PairkitError('INVALID_ARGUMENT', message);
}

function readFile({ curve, FrList }: Lists, bytes: Uint8Array, wireCount: number): Uint8Array {
  const sections = readSections(bytes, 'wtns');
  const header = sections(1, 'the header');
  takePrime(header, curve.params, 'r');
  const length = header.count(4, 'the header');
  header.end('the header');
  const packed = takeRest(sections(2, 'the values'), length * SCALAR_SIZE, 'the values');
  checkLength(length, wireCount);
  return withSecretLists((secret) =>
    secret(FrList.fromBytes(packed, { littleEndian: true })).toBytes(),
  );
}

function readArray(r: bigint, values: unknown[], wireCount: number, secret: Secret): Uint8Array {
  checkLength(values.length, wireCount);
  const packed = secret(new Uint8Array(wireCount * SCALAR_SIZE));
  const view = new DataView(packed.buffer);
  for (let index = 0; index < wireCount; index++) {
    const value = values[index];
    if (!['bigint', 'string', 'number'].includes(typeof value)) {
      throw wrongType('witness', 'bigint', value, index);
    }
    try {
      writeInteger(view, index * SCALAR_SIZE, SCALAR_SIZE, readInteger(value, r, 'a value'));
    } catch (error) {
      throw new PairkitError('INVALID_ENCODING', (error as Error).message, { index });
    }
  }
  return packed;
}

export function readWitness(
  lists: Lists,
  witness: unknown,
  wireCount: number,
  secret: Secret,
): Uint8Array {
  const bytes = asBytes(witness);
  if (!bytes && !Array.isArray(witness)) {
    throw wrongType('witness', "a .wtns file's Uint8Array, or an array of bigints", witness);
  }
  return blaming('witness', () => {
    const wires = bytes
      ? secret(readFile(lists, bytes, wireCount))
      : readArray(lists.curve.params.r, witness as unknown[], wireCount, secret);
    if (bytesToIntegers(wires.subarray(0, SCALAR_SIZE), SCALAR_SIZE)[0] === 1n) return wires;
    const message =
      "its first value must be the constant 1: pass all wires, not only the circuit's inputs";
    throw new PairkitError('INVALID_ARGUMENT', message, { index: 0 });
  });
}
