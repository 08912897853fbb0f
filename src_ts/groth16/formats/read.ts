// Converts other provers' keys and proofs to snarkjs's JSON, and names the format if it is another.

import { asBytes, checkChoice, wrongType } from '../../checks.js';
import { isInvalidData, PairkitError } from '../../errors.js';
import { parseHex } from '../../hex.js';
import type { RawCurve } from '../../raw/curve.js';
import type { Curve } from '../../typed/curve.js';
import { readValidPoint } from '../json.js';
import { checkCurve } from '../labels.js';
import { checkCounts } from '../points.js';
import type { KeyPoints, ProofPoints } from '../points.js';
import type { Groth16KeyFormat, Groth16KeyJson } from '../types.js';
import type { Groth16ProofFormat, Groth16ProofJson } from '../types.js';
import { arkworksKey, arkworksProof } from './arkworks.js';
import { evmProof } from './evm.js';
import { gnarkKey, gnarkProof } from './gnark.js';
import type { Reader } from './reader.js';
import { readSnarkjsKey, readSnarkjsProof, writeKey, writeProof } from './snarkjs.js';
import { zokratesKey, zokratesProof } from './zokrates.js';

type Data = Uint8Array | Record<string, unknown>;

/** Parsed JSON can take 30 times its bytes, and a full heap ends the process. */
const MAX_JSON_BYTES = 2 ** 23;

const KEY_READERS: Record<Groth16KeyFormat, Reader<KeyPoints>> = {
  gnark: gnarkKey,
  arkworks: arkworksKey,
  zokrates: zokratesKey,
  snarkjs: { fromJson: readSnarkjsKey },
};

const PROOF_READERS: Record<Groth16ProofFormat, Reader<ProofPoints>> = {
  gnark: gnarkProof,
  arkworks: arkworksProof,
  zokrates: zokratesProof,
  snarkjs: { fromJson: (curve, json) => readSnarkjsProof(curve, json, readValidPoint) },
  evm: evmProof,
};

function isJson(value: unknown): value is Record<string, unknown> {
  const isPlain = Object.prototype.toString.call(value) === '[object Object]';
  return isPlain || Array.isArray(value);
}

/** Only for a refusal: the bytes of points are all ASCII with a negligible chance. */
const isText = (bytes: Uint8Array): boolean =>
  bytes.length > 8 && bytes.subarray(3, 128).every((byte) => byte >= 9 && byte < 0x7f);

/** The bytes of a JSON file count as its content. No binary key or proof is valid JSON. */
function checkData(data: unknown): Data {
  if (isJson(data)) return data;
  const bytes = asBytes(data);
  if (!bytes) throw wrongType('data', 'Uint8Array or parsed JSON', data);
  if (bytes.length > MAX_JSON_BYTES) {
    if (!isText(bytes)) return bytes;
    throw new PairkitError('TOO_LARGE', 'data: over 8 MiB of text; parse a longer file yourself');
  }
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isJson(json) ? json : bytes;
  } catch {
    return bytes;
  }
}

function readWith<Points>(reader: Reader<Points>, curve: RawCurve, data: Data): Points {
  const isBytes = data instanceof Uint8Array;
  const points = isBytes ? reader.fromBytes?.(curve, data) : reader.fromJson?.(curve, data);
  if (points) return points;
  const reason = isBytes ? 'expected JSON, got other bytes' : 'expected bytes, got JSON';
  throw new PairkitError('INVALID_ENCODING', reason);
}

function formatThatFits(
  readers: Record<string, Reader<unknown>>,
  curve: RawCurve,
  data: Data,
): string | undefined {
  return Object.keys(readers).find((format) => {
    try {
      return readWith(readers[format], curve, data);
    } catch (error) {
      if (error instanceof PairkitError) return false;
      throw error;
    }
  });
}

function read<Points>(
  readers: Record<string, Reader<Points>>,
  curve: RawCurve,
  data: Data,
  format: unknown,
): Points {
  const named = checkChoice(format, 'format', Object.keys(readers));
  try {
    return readWith(readers[named], curve, data);
  } catch (error) {
    if (!isInvalidData(error)) throw error;
    if (data instanceof Uint8Array && isText(data)) {
      const message = 'data: text, but no valid JSON object; hex or base64 must be decoded first';
      throw new PairkitError('INVALID_ENCODING', message);
    }
    const actual = formatThatFits(readers, curve, data);
    if (actual) {
      throw new PairkitError('INVALID_ENCODING', `data: in the format '${actual}', not '${named}'`);
    }
    const { name } = curve.engine.params;
    error.message = `data: damaged, or not in the format '${named}' on ${name}: ${error.message}`;
    throw error;
  }
}

/**
 * Converts another prover's verification key to the JSON that `groth16` takes.
 * @param curve All of `pairkit/bn254` or of `pairkit/bls12-381`
 * @param data The file's bytes, up to 8 MiB if they are JSON, or its parsed JSON. Compressed and
 * raw points are told apart.
 * @throws A `PairkitError` that names the bad field, or the format that the data is really in
 * @example
 * const verifier = groth16(bn254, readKey(bn254, bytes, 'gnark'));
 */
export function readKey(
  curve: Curve,
  data: Uint8Array | object,
  format: Groth16KeyFormat,
): Groth16KeyJson {
  const raw = checkCurve(curve);
  return writeKey(raw, checkCounts(read(KEY_READERS, raw, checkData(data), format)));
}

/**
 * Converts another prover's proof to the JSON that `verify` takes. Every point is checked.
 * @param data As for `readKey`. `'evm'` takes bytes, their hex, eight numbers, or `[a, b, c]`.
 * @throws A `PairkitError` that names the bad field, or the format that the data is really in
 */
export function readProof(
  curve: Curve,
  data: Uint8Array | object | string,
  format: Groth16ProofFormat,
): Groth16ProofJson {
  const raw = checkCurve(curve);
  const content = format === 'evm' && typeof data === 'string' ? parseHex(data) : checkData(data);
  return writeProof(raw, read(PROOF_READERS, raw, content, format));
}
