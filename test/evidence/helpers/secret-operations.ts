// Every operation that promises to keep a secret: for the traces, the wiping and the Welch test.

import type { Curve, GroupName, Point, PointFormat, PointGroup } from 'pairkit';
import type { createBls } from 'pairkit/bls';

export interface SecretOperation {
  readonly name: string;
  /** Does it also take 0, and scalars of r and more? The others take from 1 to r - 1. */
  readonly takesAnyScalar?: boolean;
  /** Makes the arguments from the secret's bytes, and gives the call under test. */
  prepare(secret: Uint8Array): () => unknown;
}

const MESSAGE = Uint8Array.of(1, 2, 3);
const FORMATS: readonly PointFormat[] = ['compressed', 'uncompressed', 'evm'];

function operation<T>(
  name: string,
  makeArgument: (secret: Uint8Array) => T,
  call: (argument: T) => unknown,
): SecretOperation {
  return { name, prepare: (secret) => call.bind(undefined, makeArgument(secret)) };
}

const onBytes = (name: string, call: (secret: Uint8Array) => unknown): SecretOperation =>
  operation(name, (secret) => secret, call);

function inGroup(curve: Curve, create: typeof createBls, name: GroupName): SecretOperation[] {
  const group = curve[name] as PointGroup;
  const bls = create(curve, { signatureGroup: name, scheme: 'pop', DST: 'A', popDST: 'B' });
  const point = (secret: Uint8Array): Point => group.BASE.multiply(secret);
  return [
    onBytes(`sign in ${name}`, (key) => bls.sign(MESSAGE, key)),
    onBytes(`popProve in ${name}`, bls.popProve),
    onBytes(`getPublicKey for signatures in ${name}`, bls.getPublicKey),
    { ...onBytes(`${name} multiply`, point), takesAnyScalar: true },
    operation(
      `${name} multiply of a secret point`,
      (secret) => [point(secret), secret] as const,
      ([base, secret]) => base.multiply(secret),
    ),
    onBytes(`${name} hashToCurve`, (secret) => group.hashToCurve(secret, { DST: 'A' })),
    ...FORMATS.flatMap((format) => [
      operation(`${name} toBytes ${format}`, point, (value) => value.toBytes(format)),
      operation(
        `${name} fromBytes ${format}`,
        (secret) => point(secret).toBytes(format),
        (bytes) => group.fromBytes(bytes, format),
      ),
    ]),
  ];
}

export function secretOperations(curve: Curve, create: typeof createBls): SecretOperation[] {
  const { G1, G2, GT, pairing } = curve;
  const bls = create(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'A' });
  const base = pairing(G1.BASE, G2.BASE);
  const inG1 = (secret: Uint8Array) => G1.BASE.multiply(secret);
  const inG2 = (secret: Uint8Array) => G2.BASE.multiply(secret);
  const inGT = (secret: Uint8Array) => base.pow(secret);
  return [
    { ...onBytes('keyGen', (ikm) => bls.keyGen(ikm)), takesAnyScalar: true },
    onBytes('split', (key) => bls.threshold.split(key, { threshold: 3, shares: 5 })),
    ...inGroup(curve, create, 'G1'),
    ...inGroup(curve, create, 'G2'),
    { ...onBytes('GT pow', inGT), takesAnyScalar: true },
    operation('GT toBytes', inGT, (value) => value.toBytes()),
    operation('GT fromBytes', (secret) => inGT(secret).toBytes(), GT.fromBytes),
    operation('pairing of a secret G1', inG1, (g1) => pairing(g1, G2.BASE)),
    operation('pairing of a secret G2', inG2, (g2) => pairing(G1.BASE, g2)),
    operation('pairing of a prepared secret', inG2, (g2) => pairing(G1.BASE, g2.prepare())),
  ];
}
