// Fresh cases against other libraries. A failure prints its seed; PAIRKIT_SEED repeats it.

import { bls12_381 as nobleBls12381 } from '@noble/curves/bls12-381.js';
import { bn254 as nobleBn254 } from '@noble/curves/bn254.js';
import fc from 'fast-check';
import mcl from 'mcl-wasm';
import { expect, test } from 'vitest';
import { bls12381, bn254, bn254n } from '../helpers/curves.js';

function forFreshScalars({ r }, numRuns, check) {
  const scalar = fc.noShrink(fc.noBias(fc.bigInt(1n, r - 1n)));
  const seed = Number(process.env.PAIRKIT_SEED ?? Date.now());
  fc.assert(fc.property(scalar, scalar, scalar, check), { seed, numRuns });
}

test.each([
  ['bls12-381', bls12381, nobleBls12381],
  ['bn254', bn254, nobleBn254],
])('%s agrees with noble', (name, { G1, G2, pairing, params }, noble) => {
  const { Fp12 } = noble.fields;
  forFreshScalars(params, 4, (a, b, c) => {
    const [P, Q] = [G1.BASE.multiply(a), G2.BASE.multiply(b)];
    const theirP = noble.G1.Point.BASE.multiplyUnsafe(a);
    const theirQ = noble.G2.Point.BASE.multiplyUnsafe(b);
    const theirE = noble.pairing(theirP, theirQ);
    expect([P.toAffine(), Q.toAffine()]).toEqual([theirP.toAffine(), theirQ.toAffine()]);
    expect(pairing(P, Q).toBytes()).toEqual(Fp12.toBytes(theirE));
    expect(pairing(P, Q).pow(c).toBytes()).toEqual(Fp12.toBytes(Fp12.pow(theirE, c)));
  });
});

test.each([
  ['bls12-381', bls12381, mcl.BLS12_381],
  ['bn254', bn254, mcl.BN_SNARK1],
  ['bn254n', bn254n, mcl.BN254],
])('%s agrees with mcl-wasm', async (name, { G1, G2, pairing, params }, id) => {
  await mcl.init(id);
  const parse = (Type, text) => {
    const value = new Type();
    value.setStr(text, 10);
    return value;
  };
  const text = (point) => {
    const { x, y } = point.toAffine();
    return `1 ${point instanceof G1 ? `${x} ${y}` : `${x.c0} ${x.c1} ${y.c0} ${y.c1}`}`;
  };
  forFreshScalars(params, 25, (a, b, c) => {
    const [P, Q] = [G1.BASE.multiply(a), G2.BASE.multiplyUnsafe(b)];
    const theirP = mcl.mul(parse(mcl.G1, text(G1.BASE)), parse(mcl.Fr, `${a}`));
    const theirQ = mcl.mul(parse(mcl.G2, text(G2.BASE)), parse(mcl.Fr, `${b}`));
    const theirE = mcl.pairing(theirP, theirQ);
    expect([text(P), text(Q)]).toEqual([theirP.getStr(10), theirQ.getStr(10)]);
    expect(pairing(P, Q).toBytes('mcl')).toEqual(theirE.serialize());
    const theirPower = mcl.pow(theirE, parse(mcl.Fr, `${c}`));
    expect(pairing(P, Q).pow(c).toBytes('mcl')).toEqual(theirPower.serialize());
  });
});
