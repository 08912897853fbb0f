import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { choice, show, showVerdict } from './dom.js';
import { rosette } from './rosette.js';
import type { Session } from './session.js';

const HOLDERS = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eva'];
const THRESHOLD = 3;
const MESSAGE = utf8ToBytes('Open the vault');

/** Five holders share a key, and any three can sign for it. */
export function startThresholdPanel({ bls }: Session): void {
  const secretKey = bls.keyGen();
  const publicKey = bls.getPublicKey(secretKey);
  const shares = bls.threshold
    .split(secretKey, { threshold: THRESHOLD, shares: HOLDERS.length })
    .map(({ id, secretKey }) => ({ id, signature: bls.sign(MESSAGE, secretKey) }));
  const isChosen = HOLDERS.map((_, i) => i % 2 === 0);

  function update(): void {
    const chosen = shares.filter((_, i) => isChosen[i]);
    // Too few shares are combined all the same, to show that they give something useless.
    const best: Uint8Array | undefined =
      chosen.length > 1
        ? bls.threshold.combine(chosen, { threshold: Math.min(THRESHOLD, chosen.length) })
        : chosen[0]?.signature;
    const valid = best !== undefined && bls.verify(best, MESSAGE, publicKey);
    show('combined-picture', best ? rosette(best) : '');
    show('combined-value', best ? bytesToHex(best) : 'nothing yet');
    showVerdict('threshold-verdict', {
      valid,
      headline: valid ? 'Valid.' : 'Not enough.',
      reason: valid
        ? `Any other ${THRESHOLD} give the very same signature.`
        : `Choose ${THRESHOLD - chosen.length} more.`,
    });
  }

  const boxes = HOLDERS.map((name, i) => {
    const onchange = (): void => {
      isChosen[i] = !isChosen[i];
      update();
    };
    const properties = { type: 'checkbox', name: 'holder', checked: isChosen[i], onchange };
    return choice(properties, rosette(shares[i].signature), name);
  });
  show('holders', ...boxes);
  update();
}
