// BBS in each library, on SHA-256.

import type { BbsCredential, BbsPresentation } from 'pairkit/bbs';

/** All that the four calls take. */
export interface BbsInput extends BbsCredential, BbsPresentation {
  readonly secretKey: Uint8Array;
}

type Later<T> = T | Promise<T>;

export interface BbsLibrary {
  sign(input: BbsInput): Later<Uint8Array>;
  verify(input: BbsInput): Later<boolean>;
  proofGen(input: BbsInput): Later<Uint8Array>;
  proofVerify(input: BbsInput): Later<boolean>;
}

/** Each loader stands alone, so that its text also runs in a fresh process. */
export const BBS_LOADERS: Readonly<Record<string, () => Promise<BbsLibrary>>> = {
  pairkit: async () => (await import('pairkit/bbs')).bbsSha256,

  // It follows an earlier draft: the same work, but other bytes.
  'pairing-crypto': async () => {
    // The cast keeps out its declarations, which do not compile under our settings.
    const { default: module } = await import('@mattrglobal/pairing-crypto' as string);
    const bbs = module.bbs.bls12381_sha256;
    return {
      sign(input) {
        return bbs.sign(input);
      },
      async verify(input) {
        return (await bbs.verify(input)).verified;
      },
      proofGen(input) {
        const shown = new Set(input.disclosedIndexes);
        const messages = input.messages.map((value, i) => ({ value, reveal: shown.has(i) }));
        return bbs.deriveProof({ ...input, messages, verifySignature: false });
      },
      async proofVerify(input) {
        const shown = input.disclosedIndexes.map((index, i) => [index, input.disclosedMessages[i]]);
        return (await bbs.verifyProof({ ...input, messages: Object.fromEntries(shown) })).verified;
      },
    };
  },
};
