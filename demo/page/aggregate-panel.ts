import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { byId, element, show, showVerdict } from './dom.js';
import { rosette } from './rosette.js';
import type { Session } from './session.js';

const [FIRST_SIGNERS, MOST_SIGNERS] = [3, 100];
const [AGREED, DISSENT] = ['We agree', 'I disagree'].map(utf8ToBytes);

/** A crowd signs one message, and its signatures add up to one. */
export function startAggregatePanel({ bls }: Session): void {
  const dissent = byId<HTMLInputElement>('dissent');
  // These keys are made here. One from elsewhere would have to pass popVerify first.
  const signers: { secretKey: Uint8Array; publicKey: Uint8Array; signature: Uint8Array }[] = [];

  function update(): void {
    const signatures = signers.map(({ signature }) => signature);
    if (dissent.checked) signatures[0] = bls.sign(DISSENT, signers[0].secretKey);
    const aggregate = bls.aggregateSignatures(signatures);
    const keys = signers.map(({ publicKey }) => publicKey);
    const valid = bls.fastAggregateVerify(aggregate, AGREED, keys);

    const [count, size] = [signers.length, aggregate.length];
    const isOdd = (i: number): boolean => dissent.checked && i === 0;
    show(
      'signers',
      ...signatures.map((each, i) => element('span', isOdd(i) ? 'odd' : '', rosette(each))),
    );
    show('signers-size', `${count} signatures, ${(count * size).toLocaleString('en')}\u00a0bytes`);
    show('aggregate-picture', rosette(aggregate));
    show('aggregate-size', `1 signature, ${size}\u00a0bytes`);
    show('aggregate-value', bytesToHex(aggregate));
    showVerdict('aggregate-verdict', {
      valid,
      headline: valid ? 'Valid.' : 'Not valid.',
      reason: valid
        ? `One equation shows that all ${count} signed.`
        : `Not all ${count} signed the same message.`,
    });
    // Not `disabled`, which would take the keyboard's focus away.
    for (const id of ['add-one', 'add-ten']) byId(id).ariaDisabled = `${count === MOST_SIGNERS}`;
  }

  function resize(count: number): void {
    signers.splice(count);
    while (signers.length < Math.min(count, MOST_SIGNERS)) {
      const secretKey = bls.keyGen();
      const publicKey = bls.getPublicKey(secretKey);
      signers.push({ secretKey, publicKey, signature: bls.sign(AGREED, secretKey) });
    }
    update();
  }

  byId('add-one').onclick = () => resize(signers.length + 1);
  byId('add-ten').onclick = () => resize(signers.length + 10);
  byId('reset-signers').onclick = () => resize(FIRST_SIGNERS);
  dissent.onchange = update;
  resize(FIRST_SIGNERS);
}
