import type { Curve } from 'pairkit';
import { createBls } from 'pairkit/bls';
import type { PopBls } from 'pairkit/bls';

/** The chosen curve, and the scheme with which the page signs on it. */
export interface Session {
  /** The scheme's name in the drop-down. */
  readonly title: string;
  readonly curve: Curve;
  readonly bls: PopBls;
  readonly DST: string;
}

/** On BLS12-381 this is `minSig.pop`. The other curves get tags of the same pattern. */
export function createSession(curve: Curve): Session {
  const { name } = curve.params;
  const map = name === 'bls12-381' ? 'SSWU' : 'SVDW';
  const suffix = `${name.replace('-', '').toUpperCase()}G1_XMD:SHA-256_${map}_RO_POP_`;
  const [DST, popDST] = [`BLS_SIG_${suffix}`, `BLS_POP_${suffix}`];
  return {
    title: `This page on ${name}${name === 'bls12-381' ? ' (minSig.pop)' : ''}`,
    curve,
    DST,
    bls: createBls(curve, { signatureGroup: 'G1', scheme: 'pop', DST, popDST }),
  };
}
