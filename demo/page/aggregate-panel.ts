import { utf8ToBytes } from '@noble/hashes/utils.js';
import { chosenSession, perCurve } from './curve-choice.js';
import { byId, element, show, showFigure } from './dom.js';
import { rosette } from './rosette.js';
import type { Session } from './session.js';
import { keepVerdict } from './verdict.js';

const [FIRST_SIGNERS, MOST_SIGNERS] = [3, 100];
const [AGREED, DISSENT] = ['We agree', 'I disagree'].map(utf8ToBytes);

type Signer = Readonly<Record<'secretKey' | 'publicKey' | 'signature', Uint8Array>>;

/** The key is made here. One from elsewhere would have to pass popVerify first. */
function createSigner({ bls }: Session): Signer {
  const secretKey = bls.keyGen();
  const publicKey = bls.getPublicKey(secretKey);
  return { secretKey, publicKey, signature: bls.sign(AGREED, secretKey) };
}

/** A crowd signs one message, and its signatures add up to one. */
export function startAggregatePanel(): void {
  const dissent = byId<HTMLInputElement>('dissent');
  const crowd = perCurve((): Signer[] => []);
  let count = FIRST_SIGNERS;

  const update = keepVerdict(['aggregate-panel', 'curves'], () => {
    const [session, signers] = [chosenSession(), crowd()];
    signers.splice(count);
    while (signers.length < count) signers.push(createSigner(session));

    const { bls } = session;
    const signatures = signers.map(({ signature }) => signature);
    if (dissent.checked) signatures[0] = bls.sign(DISSENT, signers[0].secretKey);
    const aggregate = bls.aggregateSignatures(signatures);
    const keys = signers.map(({ publicKey }) => publicKey);
    const valid = bls.fastAggregateVerify(aggregate, AGREED, keys);

    const size = aggregate.length;
    const isOdd = (i: number): boolean => dissent.checked && i === 0;
    show(
      'signers',
      ...signatures.map((each, i) => element('span', isOdd(i) ? 'odd' : '', rosette(each))),
    );
    show('signers-size', `${count} signatures, ${(count * size).toLocaleString('en')}\u00a0bytes`);
    showFigure('aggregate', aggregate);
    show('aggregate-size', `1 signature, ${size}\u00a0bytes`);
    // Not `disabled`, which would take the keyboard's focus away.
    for (const id of ['add-one', 'add-ten']) byId(id).ariaDisabled = `${count === MOST_SIGNERS}`;
    const reason = valid
      ? `One equation shows that all ${count} signed.`
      : `Not all ${count} signed the same message.`;
    return { valid, reason };
  });

  function resize(wanted: number): void {
    count = Math.min(wanted, MOST_SIGNERS);
    update();
  }

  byId('add-one').onclick = () => resize(count + 1);
  byId('add-ten').onclick = () => resize(count + 10);
  byId('reset-signers').onclick = () => {
    dissent.checked = false;
    resize(FIRST_SIGNERS);
  };
}
