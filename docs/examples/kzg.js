import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { Fr, G1, G2, pairingCheck } from 'pairkit/bls12-381';

/** [tau]G2 of Ethereum's KZG ceremony, from the trusted setup in ethereum/c-kzg-4844. */
const TAU = G2.fromHex(
  'b5bfd7dd8cdeb128843bc287230af38926187075cbfbefa81009a2ce615ac53d2914e5870cb452d2afaaab24f3499f72' +
    '185cbfee53492714734429b7b38608e23926c911cceceac9a36851477ba4c60b087041de621000edc98edada20c1def2',
).prepare();
const MINUS_ONE = G2.BASE.negate().prepare();

/** EIP-4844 refuses a scalar of r or more, which `msm` would reduce. */
function readScalar(bytes) {
  const scalar = bytes.length === 32 ? BigInt(`0x${bytesToHex(bytes)}`) : Fr.ORDER;
  if (scalar >= Fr.ORDER) throw new RangeError('expected a scalar of 32 bytes, below r');
  return scalar;
}

/** EIP-4844's verify_kzg_proof: is the committed polynomial y at z? Malformed bytes throw. */
export function verifyKzgProof(commitment, z, y, proof) {
  const [C, W] = G1.fromBytesMany([commitment, proof], 'compressed');
  // e(C - [y]G1, G2) = e(W, [tau - z]G2), with z moved to G1 so that both G2 points are fixed.
  const left = C.add(G1.msm([W, G1.BASE], [readScalar(z), -readScalar(y)]));
  return pairingCheck([
    { g1: left, g2: MINUS_ONE },
    { g1: W, g2: TAU },
  ]);
}

// The polynomial 2 is 2 everywhere, and the proof of that is infinity.
const [commitment, proof] = [G1.BASE.double().toBytes(), G1.ZERO.toBytes()];
const scalar = (digit) => hexToBytes(digit.padStart(64, '0'));
console.log(verifyKzgProof(commitment, scalar('7'), scalar('2'), proof)); // true
console.log(verifyKzgProof(commitment, scalar('7'), scalar('3'), proof)); // false
