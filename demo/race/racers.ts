import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import mcl from 'mcl-wasm';
import { minSig } from 'pairkit/bls';
import { G1, G2, pairing } from 'pairkit/bls12-381';
import type { GT } from 'pairkit/bls12-381';
import { DST } from './racer.js';
import type { Inputs, Racer } from './racer.js';

function pairkitRacer({ message, secretKey, publicKey, signature }: Inputs): Racer<GT> {
  const [P, Q] = [G1.fromBytes(signature), G2.fromBytes(publicKey)];
  return {
    name: 'pairkit',
    pairing: () => pairing(P, Q),
    toHex: (element) => element.toHex(),
    sign: () => minSig.pop.sign(message, secretKey),
    verify: () => minSig.pop.verify(signature, message, publicKey),
  };
}

async function mclRacer(inputs: Inputs): Promise<Racer<mcl.GT>> {
  await mcl.init(mcl.BLS12_381);
  mcl.setETHserialization(true);
  mcl.setMapToMode(mcl.IRTF);
  mcl.verifyOrderG1(true);
  mcl.verifyOrderG2(true);
  function read<T extends mcl.Fr | mcl.G1 | mcl.G2>(Type: new () => T, bytes: Uint8Array): T {
    const value = new Type();
    value.deserialize(bytes);
    return value;
  }
  const readPoints = () =>
    [read(mcl.G1, inputs.signature), read(mcl.G2, inputs.publicKey)] as const;
  const hash = (): mcl.G1 => mcl.hashAndMapToG1(inputs.message);
  const minusGenerator = new mcl.PrecomputedG2(read(mcl.G2, G2.BASE.negate().toBytes()));
  const [P, Q] = readPoints();
  return {
    name: 'mcl-wasm',
    pairing: () => mcl.pairing(P, Q),
    toHex: (element) => element.getStr(16).replace(/(\w+) ?/g, (_, hex) => hex.padStart(96, '0')),
    sign: () => mcl.mul(hash(), read(mcl.Fr, inputs.secretKey)).serialize(),
    verify() {
      const [signature, key] = readPoints();
      const product = mcl.precomputedMillerLoop2mixed(hash(), key, signature, minusGenerator);
      return mcl.finalExp(product).isOne();
    },
  };
}

function nobleRacer(inputs: Inputs): Racer<ReturnType<typeof noble.pairing>> {
  const { hash, sign, verify, Signature } = noble.shortSignatures;
  const P = noble.G1.Point.fromBytes(inputs.signature);
  const Q = noble.G2.Point.fromBytes(inputs.publicKey);
  return {
    name: 'noble',
    pairing: () => noble.pairing(P, Q),
    toHex: (element) => bytesToHex(noble.fields.Fp12.toBytes(element)),
    sign: () => Signature.toBytes(sign(hash(inputs.message, DST), inputs.secretKey)),
    verify: () => verify(inputs.signature, hash(inputs.message, DST), inputs.publicKey),
  };
}

export async function loadRacers(inputs: Inputs): Promise<Racer[]> {
  return [pairkitRacer(inputs), await mclRacer(inputs), nobleRacer(inputs)];
}
