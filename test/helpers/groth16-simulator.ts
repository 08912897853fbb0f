// Groth16 keys and proofs in snarkjs's JSON, for the tests and the benchmark. Whoever knows a key's
// trapdoor can prove any signals (the simulator of Groth's paper), so no circuit is needed.

import type { Curve } from 'pairkit';

/** A key with `signalCount` public signals, and its prover. `draw` gives the secret scalars. */
export function simulateGroth16(curve: Curve, signalCount: number, draw: () => bigint) {
  const { G1, G2, Fr, params } = curve;
  const inG1 = (scalar: bigint): string[] => {
    const { x, y } = G1.BASE.multiplyUnsafe(scalar).toAffine();
    return scalar === 0n ? ['0', '1', '0'] : [`${x}`, `${y}`, '1'];
  };
  const inG2 = (scalar: bigint): string[][] => {
    const { x, y } = G2.BASE.multiplyUnsafe(scalar).toAffine();
    return [x, y, { c0: 1n, c1: 0n }].map(({ c0, c1 }) => [`${c0}`, `${c1}`]);
  };
  const labels = { protocol: 'groth16', curve: params.name === 'bn254' ? 'bn128' : 'bls12381' };
  const [alpha, beta, gamma, delta, ...terms] = Array.from({ length: 5 + signalCount }, draw);

  return {
    key: {
      ...labels,
      nPublic: signalCount,
      vk_alpha_1: inG1(alpha),
      vk_beta_2: inG2(beta),
      vk_gamma_2: inG2(gamma),
      vk_delta_2: inG2(delta),
      IC: terms.map(inG1),
    },
    prove(signals: bigint[] = Array.from({ length: signalCount }, draw), a = draw()) {
      const b = draw();
      const input = signals.reduce((sum, signal, i) => sum + signal * terms[i + 1], terms[0]);
      const c = Fr.mul(a * b - alpha * beta - input * gamma, Fr.inv(delta));
      const proof = { pi_a: inG1(a), pi_b: inG2(b), pi_c: inG1(c), ...labels };
      return { publicSignals: signals.map(String), proof };
    },
  };
}
