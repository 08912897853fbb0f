// gnark's `WriteTo` and `WriteRawTo` (backend/groth16/*/marshal.go), and Go's JSON of its structs.

import { MAX_POINTS } from '../../checks.js';
import { bytesToIntegers } from '../../integers.js';
import type { RawCurve } from '../../raw/curve.js';
import type { RawGroup, Stored } from '../../raw/group.js';
import { fieldDegree } from '../../raw/hashing.js';
import { membersOf, misshapen, readArray } from '../json.js';
import { MAX_COMMITMENTS, MAX_HASHED } from '../points.js';
import type { KeyPoints, ProofPoints } from '../points.js';
import { PointCursor, readAffine } from './reader.js';
import type { Reader } from './reader.js';
import { readPositions } from './snarkjs.js';

const HASHED = 'PublicAndCommitmentCommitted';

/** The flags of the first point tell the two encodings apart. On bn254 a raw point has none. */
function open({ engine }: RawCurve, bytes: Uint8Array): PointCursor {
  const compressionFlags = engine.params.name === 'bn254' ? 0xc0 : 0x80;
  return new PointCursor(
    bytes,
    'big-endian',
    bytes[0] & compressionFlags ? 'compressed' : 'uncompressed',
  );
}

function takePositions(file: PointCursor): number[][] {
  const count = file.count(4, HASHED);
  if (count > MAX_COMMITMENTS) throw misshapen(HASHED, `at most ${MAX_COMMITMENTS} commitments`);
  return Array.from({ length: count }, () =>
    file
      .items(file.count(4, HASHED), 8, MAX_HASHED, HASHED)
      .map((bytes) => Number(bytesToIntegers(bytes, 8)[0])),
  );
}

function checkOneKeyEach(keyCount: number, { length }: readonly unknown[]): void {
  if (keyCount !== length) throw misshapen('CommitmentKeys', `${length}, one for each commitment`);
}

/** gnark writes a field element from p - 65535 to p - 1 as a negative number. */
function unsigned({ engine }: RawGroup, value: unknown): unknown {
  const isSmallNegative =
    Number.isInteger(value) && Number(value) < 0 && Number(value) > -(2 ** 16);
  return isSmallNegative ? engine.params.p + BigInt(value as number) : value;
}

/** `{ X, Y }`, with each coordinate `{ A0, A1 }` in G2. */
function readPoint(group: RawGroup, value: unknown, field: string): Stored {
  const { X, Y } = membersOf(value);
  const coordinates = [X, Y].map((coordinate) => {
    if (fieldDegree(group) === 1) return unsigned(group, coordinate);
    const { A0, A1 } = membersOf(coordinate);
    return [unsigned(group, A0), unsigned(group, A1)];
  });
  return readAffine(group, coordinates, field);
}

/** Go writes an empty slice as null. */
function readPoints(group: RawGroup, value: unknown, limit: number, field: string): Stored[] {
  return readArray(value ?? [], field, limit, (point, name) => readPoint(group, point, name));
}

export const gnarkKey: Reader<KeyPoints> = {
  fromBytes(curve, bytes) {
    const { G1, G2 } = curve;
    const file = open(curve, bytes);
    const alpha = file.point(G1, 'G1.Alpha');
    file.point(G1, 'G1.Beta');
    const beta = file.point(G2, 'G2.Beta');
    const gamma = file.point(G2, 'G2.Gamma');
    file.point(G1, 'G1.Delta');
    const delta = file.point(G2, 'G2.Delta');
    const terms = file.points(G1, file.count(4, 'G1.K'), MAX_POINTS, 'G1.K');
    const positions = takePositions(file);
    checkOneKeyEach(file.count(4, 'CommitmentKeys'), positions);
    const commitments = positions.map((hashed, i) => ({
      g: file.point(G2, `CommitmentKeys[${i}].G`),
      gSigmaNeg: file.point(G2, `CommitmentKeys[${i}].GSigmaNeg`),
      hashed,
    }));
    file.end('the key');
    return { alpha, beta, gamma, delta, terms, commitments };
  },

  fromJson({ G1, G2 }, json) {
    const [first, second] = [membersOf(json.G1), membersOf(json.G2)];
    const positions = readArray(json[HASHED] ?? [], HASHED, MAX_COMMITMENTS, (list, field) =>
      readPositions(list ?? [], field),
    );
    const keys = readArray(json.CommitmentKeys ?? [], 'CommitmentKeys', MAX_COMMITMENTS, membersOf);
    checkOneKeyEach(keys.length, positions);
    return {
      alpha: readPoint(G1, first.Alpha, 'G1.Alpha'),
      beta: readPoint(G2, second.Beta, 'G2.Beta'),
      gamma: readPoint(G2, second.Gamma, 'G2.Gamma'),
      delta: readPoint(G2, second.Delta, 'G2.Delta'),
      terms: readPoints(G1, first.K, MAX_POINTS, 'G1.K'),
      commitments: keys.map(({ G, GSigmaNeg }, i) => ({
        g: readPoint(G2, G, `CommitmentKeys[${i}].G`),
        gSigmaNeg: readPoint(G2, GSigmaNeg, `CommitmentKeys[${i}].GSigmaNeg`),
        hashed: positions[i],
      })),
    };
  },
};

export const gnarkProof: Reader<ProofPoints> = {
  fromBytes(curve, bytes) {
    const { G1, G2 } = curve;
    const file = open(curve, bytes);
    const [a, b, c] = [file.point(G1, 'Ar'), file.point(G2, 'Bs'), file.point(G1, 'Krs')];
    const commitments = file.points(
      G1,
      file.count(4, 'Commitments'),
      MAX_COMMITMENTS,
      'Commitments',
    );
    const knowledge = file.point(G1, 'CommitmentPok');
    file.end('the proof');
    return { a, b, c, commitments, knowledge };
  },

  fromJson({ G1, G2 }, { Ar, Bs, Krs, Commitments, CommitmentPok }) {
    const [a, b, c] = [readPoint(G1, Ar, 'Ar'), readPoint(G2, Bs, 'Bs'), readPoint(G1, Krs, 'Krs')];
    const commitments = readPoints(G1, Commitments, MAX_COMMITMENTS, 'Commitments');
    const knowledge =
      commitments.length > 0 ? readPoint(G1, CommitmentPok, 'CommitmentPok') : undefined;
    return { a, b, c, commitments, knowledge };
  },
};
