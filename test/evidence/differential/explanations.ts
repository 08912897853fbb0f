// Each known kind of disagreement, as narrowly as it can be stated. Any other is a failure.

export const REFUSED = 'refused';

/** The answer for the point at infinity, which has no coordinates. */
const INFINITY = '';

const isPlainInfinity = ([flags, ...rest]) => flags === 0xc0 && !rest.some(Boolean);

export const EXPLANATIONS = [
  {
    peer: 'blst',
    ask: 'decode',
    reason: 'reads G1 only as a public key, which must not be infinity',
    fits: ({ group, ours, theirs }) => group === 'G1' && ours === INFINITY && theirs === REFUSED,
  },
  {
    peer: 'mcl-wasm',
    ask: 'decode',
    reason: 'accepts any bytes after the flag for infinity, which the ZCash format forbids',
    fits: ({ bytes, ours, theirs }) =>
      ours === REFUSED && theirs === INFINITY && bytes[0] & 0x40 && !isPlainInfinity(bytes),
  },
  {
    peer: 'noble',
    ask: 'pairing',
    reason: 'refuses a pair with infinity, which contributes 1 in pairkit and mcl-wasm',
    fits: ({ g1s, g2s, theirs }) =>
      theirs === REFUSED && [...g1s, ...g2s].some((point) => point.is0()),
  },
  {
    peer: 'noble',
    ask: 'multiply',
    reason: 'refuses 0 as a secret scalar',
    fits: ({ k, isSecret, params, ours, theirs }) =>
      isSecret && k % params.r === 0n && ours === INFINITY && theirs === REFUSED,
  },
];
