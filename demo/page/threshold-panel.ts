import { utf8ToBytes } from '@noble/hashes/utils.js';
import { chosenSession, perCurve } from './curve-choice.js';
import { byId, choice, element, show, showFigure, ticked } from './dom.js';
import { rosette } from './rosette.js';
import { keepVerdict } from './verdict.js';

const HOLDERS = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eva'];
const THRESHOLD = 3;
const [MESSAGE, OTHER_MESSAGE] = ['Open the vault', 'Keep it shut'].map(utf8ToBytes);

const explainShortage = (good: number): string =>
  `It takes ${THRESHOLD} good shares to fix the signature, as it takes ${THRESHOLD} points to fix ` +
  `a parabola. Choose ${THRESHOLD - good} more.`;

/** Five holders share a key. Any three can sign for it, and anyone can check each share. */
export function startThresholdPanel(): void {
  const pictures = HOLDERS.map(() => element('span', 'share'));
  const boxes = HOLDERS.map((value, i) => {
    const properties = { type: 'checkbox', name: 'holder', value, defaultChecked: i % 2 === 0 };
    return choice(properties, pictures[i], value);
  });
  show('holders', ...boxes);
  const dealing = perCurve(({ bls }) =>
    bls.threshold.deal(bls.keyGen(), { threshold: THRESHOLD, shares: HOLDERS.length }),
  );

  keepVerdict(['threshold-panel', 'curves'], () => {
    const [{ bls }, { shares, commitments }] = [chosenSession(), dealing()];
    const chosen = ticked('holders');
    const cheat = byId<HTMLInputElement>('bad-share').checked ? chosen[0] : undefined;
    const signed = shares.map(({ id, secretKey }, i) => ({
      id,
      signature: bls.sign(i === cheat ? OTHER_MESSAGE : MESSAGE, secretKey),
    }));

    // `recover` leaves bad shares out by itself. This check is only to name them.
    const bad = chosen.filter((i) => {
      const { id, signature } = signed[i];
      return !bls.verify(signature, MESSAGE, bls.threshold.publicKeyOf(commitments, id));
    });
    const good = chosen.length - bad.length;
    const sent = chosen.map((i) => signed[i]);
    const recovered =
      good < THRESHOLD ? undefined : bls.threshold.recover(MESSAGE, sent, commitments);

    pictures.forEach((picture, i) => {
      picture.replaceChildren(rosette(signed[i].signature));
      picture.classList.toggle('odd', bad.includes(i));
    });
    showFigure('recovered', recovered);
    const named = bad.map((i) => `${HOLDERS[i]}’s share is bad, and is left out. `).join('');
    if (!recovered) {
      return { valid: false, headline: 'Not enough.', reason: named + explainShortage(good) };
    }
    return {
      valid: bls.verify(recovered, MESSAGE, commitments[0]),
      reason: `${named}Any ${THRESHOLD} good shares give this very signature.`,
    };
  });
}
