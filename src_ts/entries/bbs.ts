/** BBS signatures: credentials whose holder shows some signed fields and hides the rest. */

import { SHA_256, SHAKE_256 } from '../bbs/ciphersuites.js';
import { createBbs } from '../bbs/scheme.js';
import type { Bbs } from '../bbs/types.js';
import { G1 } from './bls12-381.js';

export type * from '../bbs/types.js';

/** The ciphersuite BLS12-381-SHA-256, which W3C's `bbs-2023` uses. */
export const bbsSha256: Bbs = /* @__PURE__ */ createBbs({ G1 }, SHA_256);

/** The ciphersuite BLS12-381-SHAKE-256. */
export const bbsShake256: Bbs = /* @__PURE__ */ createBbs({ G1 }, SHAKE_256);
