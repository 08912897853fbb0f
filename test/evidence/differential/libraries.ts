// The same questions, put to each library. An answer is text; a library that throws has refused.
// Arithmetic goes through the benchmark's adapters.

import blst from '@chainsafe/blst';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 } from '@noble/curves/bn254.js';
import mcl from 'mcl-wasm';
import { flatten } from '../../../bench/libraries/library.js';
import { deserialize, loadMcl } from '../../../bench/libraries/mcl.js';
import { loadNoble } from '../../../bench/libraries/noble.js';
import { loadPairkit } from '../../../bench/libraries/pairkit.js';
import { byteLength, fromBigEndian, toBigEndian, toHex } from '../../helpers/data.js';
import { blsOn } from '../helpers/subject.js';

/** `prepareScalar` reduces for the peers, which take no scalar of r or more. */
function arithmetic(library, prepareScalar, convert) {
  const copies = new Map();
  function copy(group, point) {
    if (!copies.has(point)) copies.set(point, convert(group, point));
    return copies.get(point);
  }
  // Infinity has no coordinates in mcl, and zeros elsewhere.
  const show = (group, point) => `${library[group].coordinates(point).filter(Boolean)}`;
  const scalar = (value) => library.scalar(prepareScalar(value));
  const product = (g1s, g2s) =>
    library.pairingProduct(
      g1s.map((point) => copy('G1', point)),
      g2s.map((point) => copy('G2', point)),
    );
  return {
    multiply({ group, point, k, isSecret }) {
      const { multiply, multiplyUnsafe } = library[group];
      const method = (isSecret && multiply) || multiplyUnsafe;
      return show(group, method(copy(group, point), scalar(k)));
    },
    pairing: ({ g1s, g2s, k }) =>
      `${library.coefficients(library.pow(product(g1s, g2s), scalar(k)))}`,
    ...(library.G1.hash && {
      hash: ({ group, message }) => show(group, library[group].hash(message)),
    }),
  };
}

const reducing = (library, { r }, zero) =>
  arithmetic(
    library,
    (k) => k % r,
    (group, point) => (point.is0() ? zero(group) : library[group].convert(point)),
  );

/** The coordinates in EIP-197's layout, real parts first, for peers that do not read it. */
function readCoordinates(group, bytes, { p }) {
  const [size, order] = [byteLength(p), group === 'G1' ? [0, 1] : [1, 0, 3, 2]];
  if (bytes.length !== size * order.length) throw new Error('wrong length');
  return order.map((i) => fromBigEndian(bytes.subarray(i * size, (i + 1) * size)));
}

const showCoordinates = (affine) => `${flatten(affine).filter(Boolean)}`;

export async function askPairkit(curve) {
  const bls = blsOn(curve, 'G2');
  const size = byteLength(curve.params.r);
  return {
    name: `pairkit on ${curve.backend()}`,
    ...arithmetic(
      await loadPairkit(curve),
      (k) => toBigEndian(k, size),
      (group, point) => curve[group].fromAffine(point.toAffine()),
    ),
    decode: ({ group, bytes }) => showCoordinates(curve[group].fromBytes(bytes).toAffine()),
    publicKey: ({ key }) => toHex(bls.getPublicKey(key)),
    sign: ({ key, message }) => toHex(bls.sign(message, key)),
    verify: ({ signature, message, publicKey }) => `${bls.verify(signature, message, publicKey)}`,
  };
}

async function askNoble(curve) {
  const { params } = curve;
  const noble = { 'bls12-381': bls12_381, bn254 }[params.name];
  if (!noble) return undefined;
  function decode({ group, bytes }) {
    const { Point } = noble[group];
    if (noble === bls12_381) return showCoordinates(Point.fromBytes(bytes).toAffine());
    const [a, b, c, d] = readCoordinates(group, bytes, params);
    const affine = group === 'G1' ? { x: a, y: b } : { x: { c0: a, c1: b }, y: { c0: c, c1: d } };
    const point = Point.fromAffine(affine);
    point.assertValidity();
    return showCoordinates(point.toAffine());
  }
  const answers = reducing(await loadNoble(curve), params, (group) => noble[group].Point.ZERO);
  return { name: 'noble', ...answers, decode };
}

async function askMcl(curve) {
  const { params } = curve;
  const library = await loadMcl(curve);
  mcl.setETHserialization(params.name === 'bls12-381');
  // Not through the adapter, which may skip the subgroup check.
  function read({ group, bytes }) {
    const point = new mcl[group]();
    if (params.name === 'bls12-381') return deserialize(point, bytes);
    const coordinates = readCoordinates(group, bytes, params);
    if (coordinates.some(Boolean)) point.setStr(`1 ${coordinates.join(' ')}`, 10);
    return point;
  }
  return {
    name: 'mcl-wasm',
    ...reducing(library, params, (group) => new mcl[group]()),
    decode: (input) => showCoordinates(library[input.group].coordinates(read(input))),
  };
}

function askBlst({ params }) {
  if (params.name !== 'bls12-381') return undefined;
  const readers = {
    G1: (bytes) => blst.PublicKey.fromBytes(bytes, true),
    G2: (bytes) => blst.Signature.fromBytes(bytes, true, false),
  };
  return {
    name: 'blst',
    decode({ group, bytes }) {
      const uncompressed = readers[group](bytes).toBytes(false);
      const isInfinity = uncompressed[0] & 0x40;
      return isInfinity ? '' : showCoordinates(readCoordinates(group, uncompressed, params));
    },
    publicKey: ({ key }) => toHex(blst.SecretKey.fromBytes(key).toPublicKey().toBytes()),
    sign: ({ key, message }) => toHex(blst.SecretKey.fromBytes(key).sign(message).toBytes()),
    verify({ signature, message, publicKey }) {
      try {
        return `${blst.verify(message, readers.G1(publicKey), readers.G2(signature))}`;
      } catch {
        return 'false';
      }
    },
  };
}

/** The peers that know this curve. mcl-wasm has one curve at a time, so this ends earlier ones. */
export async function askPeers(curve) {
  return [askBlst(curve), await askMcl(curve), await askNoble(curve)].filter(Boolean);
}
