// snarkjs's JSON, which is also pairkit's own form. The fields for commitments are pairkit's.

import { MAX_POINTS } from '../../checks.js';
import { PairkitError } from '../../errors.js';
import { decodeList } from '../../raw/codec.js';
import type { RawCurve } from '../../raw/curve.js';
import type { RawGroup, Stored } from '../../raw/group.js';
import { COORDINATES, membersOf, misshapen, naming, readArray, readInteger } from '../json.js';
import { readPoint, readValidPoint, writeG1, writeG2 } from '../json.js';
import { checkCurveLabel, labelsOf } from '../labels.js';
import { checkCounts, MAX_COMMITMENTS, MAX_HASHED, signalCountOf } from '../points.js';
import type { CommitmentKey, KeyPoints, ProofPoints } from '../points.js';
import type { Groth16KeyJson, Groth16ProofJson } from '../types.js';

export function readPositions(value: unknown, field: string): number[] {
  return readArray(value, field, MAX_HASHED, (position, name) =>
    Number(readInteger(position, BigInt(MAX_POINTS), name)),
  );
}

function readCommitmentKey(G2: RawGroup, value: unknown, field: string): CommitmentKey {
  const { g, gSigmaNeg, hashed } = membersOf(value);
  return {
    g: readValidPoint(G2, g, `${field}.g`),
    gSigmaNeg: readValidPoint(G2, gSigmaNeg, `${field}.gSigmaNeg`),
    hashed: readPositions(hashed, `${field}.hashed`),
  };
}

function readTerms(G1: RawGroup, IC: unknown, field: string): Stored[] {
  const encodings = readArray(IC, field, MAX_POINTS, (point, name) => readPoint(G1, point, name));
  return naming(field, () => decodeList(G1, encodings, COORDINATES));
}

export function readSnarkjsKey(curve: RawCurve, json: Record<string, unknown>): KeyPoints {
  const { G1, G2 } = curve;
  const { protocol = 'groth16', nPublic, commitments = [] } = json;
  const at = (name: string): string => `verificationKey.${name}`;
  if (protocol !== 'groth16') {
    throw new PairkitError('INVALID_ARGUMENT', `${at('protocol')}: expected 'groth16'`);
  }
  checkCurveLabel(curve, json.curve, 'key');
  const point = (group: RawGroup, name: string): Stored =>
    readValidPoint(group, json[name], at(name));
  const key = checkCounts({
    alpha: point(G1, 'vk_alpha_1'),
    beta: point(G2, 'vk_beta_2'),
    gamma: point(G2, 'vk_gamma_2'),
    delta: point(G2, 'vk_delta_2'),
    terms: readTerms(G1, json.IC, at('IC')),
    commitments: readArray(commitments, at('commitments'), MAX_COMMITMENTS, (item, field) =>
      readCommitmentKey(G2, item, field),
    ),
  });
  const count = BigInt(signalCountOf(key));
  if (nPublic !== undefined && readInteger(nPublic, BigInt(MAX_POINTS), at('nPublic')) !== count) {
    throw misshapen(at('nPublic'), `${count}, to fit the length of IC`);
  }
  return key;
}

/** `read` decides how far each point is checked. */
export function readSnarkjsProof<P>(
  { G1, G2 }: RawCurve,
  { pi_a, pi_b, pi_c, commitments: list = [], commitmentPok }: Record<string, unknown>,
  read: (group: RawGroup, value: unknown, field: string) => P,
): ProofPoints<P> {
  const [a, b, c] = [read(G1, pi_a, 'pi_a'), read(G2, pi_b, 'pi_b'), read(G1, pi_c, 'pi_c')];
  const commitments = readArray(list, 'commitments', MAX_COMMITMENTS, (point, field) =>
    read(G1, point, field),
  );
  const knowledge = commitments.length > 0 ? read(G1, commitmentPok, 'commitmentPok') : undefined;
  return { a, b, c, commitments, knowledge };
}

export function writeKey(curve: RawCurve, key: KeyPoints): Groth16KeyJson {
  const { G1, G2 } = curve;
  const commitments = key.commitments.map(({ g, gSigmaNeg, hashed }) => ({
    g: writeG2(G2, g),
    gSigmaNeg: writeG2(G2, gSigmaNeg),
    hashed: [...hashed],
  }));
  return {
    ...labelsOf(curve),
    nPublic: signalCountOf(key),
    vk_alpha_1: writeG1(G1, key.alpha),
    vk_beta_2: writeG2(G2, key.beta),
    vk_gamma_2: writeG2(G2, key.gamma),
    vk_delta_2: writeG2(G2, key.delta),
    IC: key.terms.map((term) => writeG1(G1, term)),
    ...(commitments.length > 0 && { commitments }),
  };
}

export function writeProof(curve: RawCurve, proof: ProofPoints): Groth16ProofJson {
  const inG1 = (point: Stored): string[] => writeG1(curve.G1, point);
  return {
    pi_a: inG1(proof.a),
    pi_b: writeG2(curve.G2, proof.b),
    pi_c: inG1(proof.c),
    ...(proof.commitments.length > 0 && {
      commitments: proof.commitments.map(inG1),
      commitmentPok: inG1(proof.knowledge!),
    }),
    ...labelsOf(curve),
  };
}
