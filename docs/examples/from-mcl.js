import mcl from 'mcl-wasm';
import { G1, G2, GT, pairing } from 'pairkit/bls12-381';

await mcl.init(mcl.BLS12_381);
const P = mcl.hashAndMapToG1('P');
const Q = mcl.hashAndMapToG2('Q');
const k = new mcl.Fr();
k.setByCSPRNG();

// mcl's own point bytes are not a standard format, so points carry over as coordinates.
const coordinates = (point) => point.getStr(10).split(' ').slice(1).map(BigInt);

function toG1(point) {
  const [x, y] = coordinates(point);
  return point.isZero() ? G1.ZERO : G1.fromAffine({ x, y });
}

function toG2(point) {
  const [x0, x1, y0, y1] = coordinates(point);
  if (point.isZero()) return G2.ZERO;
  return G2.fromAffine({ x: { c0: x0, c1: x1 }, y: { c0: y0, c1: y1 } });
}

const theirs = GT.fromBytes(mcl.pairing(mcl.mul(P, k), Q).serialize(), 'mcl');
const ours = pairing(toG1(P).multiply(BigInt(k.getStr(10))), toG2(Q));
console.log(ours.equals(theirs)); // true
