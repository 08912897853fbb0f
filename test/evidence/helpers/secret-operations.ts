// Every operation that promises to keep a secret: for the traces, the wiping and the Welch test.

import type { Curve, GroupName, Point, PointFormat, PointGroup } from 'pairkit';
import type { Bbs } from 'pairkit/bbs';
import type { createBls, deriveKey } from 'pairkit/bls';

export interface SecretOperation {
  readonly name: string;
  /** What it hides as well as the secrets from 1 to r - 1: also 0, or any bytes. */
  readonly alsoHides?: 'zero' | 'anything';
  /** Makes the arguments from the secret's bytes, and gives the call under test. */
  prepare(secret: Uint8Array): () => unknown;
}

const MESSAGE = Uint8Array.of(1, 2, 3);
const SHARING = { threshold: 3, shares: 5 };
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

const hidingZero = (each: SecretOperation): SecretOperation => ({ ...each, alsoHides: 'zero' });

const hidingAnything = (each: SecretOperation): SecretOperation => ({
  ...each,
  alsoHides: 'anything',
});

function onScalars({ Fr }: Curve): SecretOperation[] {
  const other = Fr.hash(MESSAGE, { DST: 'A' });
  return [
    ...(['add', 'sub', 'mul'] as const).flatMap((name) => [
      hidingAnything(onBytes(`Fr ${name}`, (secret) => Fr[name](secret, other))),
      hidingAnything(
        onBytes(`Fr ${name} to a bigint`, (secret) => Fr[name](Fr.ORDER / 7n, secret)),
      ),
    ]),
    hidingAnything(onBytes('Fr neg', (secret) => Fr.neg(secret))),
    onBytes('Fr inv', (secret) => Fr.inv(secret)),
    // The result is the caller's copy of the secret.
    hidingAnything(onBytes('Fr toBytes', (secret) => Fr.toBytes(secret).fill(0))),
    hidingAnything(onBytes('Fr hash', (secret) => Fr.hash(secret, { DST: 'A' }))),
    onBytes('Fr randomBytes', () => Fr.randomBytes()),
  ];
}

function inGroup(curve: Curve, create: typeof createBls, name: GroupName): SecretOperation[] {
  const group = curve[name] as PointGroup;
  const bls = create(curve, { signatureGroup: name, scheme: 'pop', DST: 'A', popDST: 'B' });
  const point = (secret: Uint8Array): Point => group.BASE.multiply(secret);
  const other = group.BASE.double();
  return [
    onBytes(`sign in ${name}`, (key) => bls.sign(MESSAGE, key)),
    onBytes(`popProve in ${name}`, bls.popProve),
    onBytes(`getPublicKey for signatures in ${name}`, bls.getPublicKey),
    onBytes(`deal for signatures in ${name}`, (key) => bls.threshold.deal(key, SHARING)),
    hidingAnything(onBytes(`${name} multiply of the generator`, point)),
    hidingAnything(onBytes(`${name} multiply`, (secret) => other.multiply(secret))),
    // An odd length, with a secret point that may be infinite, or equal or opposite to the first.
    hidingAnything(
      operation(
        `${name} msmSecret`,
        (secret) => [point(secret), secret] as const,
        ([base, secret]) => group.msmSecret([group.BASE, base, other], [secret, secret, secret]),
      ),
    ),
    hidingZero(
      operation(
        `${name} multiply of a secret point`,
        (secret) => [point(secret), secret] as const,
        ([base, secret]) => base.multiply(secret),
      ),
    ),
    // The secrets 1 and r - 1 make these additions a doubling and a cancellation. They do not wipe,
    // but the encoding that follows does.
    hidingZero(
      operation(`${name} group law`, point, (value) => {
        const sum = value.add(group.BASE).double().subtract(group.BASE).negate();
        return [sum.equals(group.BASE), value.is0(), sum.toBytes()];
      }),
    ),
    onBytes(`${name} hashToCurve`, (secret) => group.hashToCurve(secret, { DST: 'A' })),
    ...FORMATS.flatMap((format) => [
      hidingZero(operation(`${name} toBytes ${format}`, point, (value) => value.toBytes(format))),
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
    hidingAnything(onBytes('keyGen', (ikm) => bls.keyGen(ikm))),
    onBytes('split', (key) => bls.threshold.split(key, SHARING)),
    ...onScalars(curve),
    ...inGroup(curve, create, 'G1'),
    ...inGroup(curve, create, 'G2'),
    hidingAnything(onBytes('GT pow', inGT)),
    hidingZero(
      operation('GT group law', inGT, (value) => {
        const product = value.multiply(base).square().divide(base).inverse();
        return [product.equals(base), value.isOne(), product.toBytes()];
      }),
    ),
    hidingZero(operation('GT toBytes', inGT, (value) => value.toBytes())),
    operation('GT fromBytes', (secret) => inGT(secret).toBytes(), GT.fromBytes),
    operation('pairing of a secret G1', inG1, (g1) => pairing(g1, G2.BASE)),
    operation('pairing of a secret G2', inG2, (g2) => pairing(G1.BASE, g2)),
    operation('pairing of a prepared secret', inG2, (g2) => pairing(G1.BASE, g2.prepare())),
  ];
}

/** The protocols that exist on BLS12-381 alone, by their names in the package. */
export interface Protocols {
  readonly bbsSha256: Bbs;
  readonly bbsShake256: Bbs;
  readonly deriveKey: typeof deriveKey;
}

function inBbs({ G1 }: Curve, name: string, bbs: Bbs): SecretOperation[] {
  const secretKey = bbs.keyGen(new Uint8Array(32));
  const shown = { publicKey: bbs.getPublicKey(secretKey), disclosedIndexes: [1] };
  function hiding(secret: Uint8Array) {
    const messages = [secret, MESSAGE, secret];
    return { ...shown, messages, signature: bbs.sign({ secretKey, messages }) };
  }
  // The prover does not verify, so both parts of a signature can be made from the secret.
  const signedBy = (secret: Uint8Array) => ({
    ...shown,
    messages: [MESSAGE, MESSAGE],
    signature: Uint8Array.of(...G1.BASE.multiply(secret).toBytes(), ...secret),
  });
  return [
    hidingAnything(onBytes(`${name} keyGen`, (ikm) => bbs.keyGen(ikm))),
    onBytes(`${name} getPublicKey`, bbs.getPublicKey),
    onBytes(`${name} sign`, (key) => bbs.sign({ secretKey: key, messages: [MESSAGE, MESSAGE] })),
    // Each call also has a blinding of its own.
    hidingAnything(operation(`${name} proofGen of secret messages`, hiding, bbs.proofGen)),
    operation(`${name} proofGen of a secret signature`, signedBy, bbs.proofGen),
  ];
}

export function protocolOperations(curve: Curve, protocols: Protocols): SecretOperation[] {
  if (curve.params.name !== 'bls12-381') return [];
  return [
    hidingAnything(onBytes('deriveKey', (seed) => protocols.deriveKey(seed, 'm/12381/0'))),
    ...inBbs(curve, 'bbsSha256', protocols.bbsSha256),
    ...inBbs(curve, 'bbsShake256', protocols.bbsShake256),
  ];
}
