import { concatBytes } from '@noble/hashes/utils.js';
import { G1, G2 } from 'pairkit/bn254';
import { bn254 } from 'pairkit/evm';

const encode = (...points) => concatBytes(...points.map((point) => point.toBytes('evm')));

const twice = G1.fromBytes(bn254.add(encode(G1.BASE, G1.BASE)), 'evm');
// e(2P, Q) e(-P, 2Q) = 1, and the answer is a word of 32 bytes.
console.log(bn254.pairing(encode(twice, G2.BASE, G1.BASE.negate(), G2.BASE.double()))[31]); // 1

try {
  bn254.add(Uint8Array.of(1));
} catch (error) {
  console.log(error.code); // NOT_ON_CURVE
}
