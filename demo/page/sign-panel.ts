import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { chosenSession, perCurve } from './curve-choice.js';
import { byId, show, showFigure, showHex } from './dom.js';
import type { CheckPasted } from './paste-panel.js';
import { changeOneLetter } from './tamper.js';
import { keepVerdict } from './verdict.js';

/** One key, one message, and both sides of the equation that ties them to a signature. */
export function startSignPanel(checkPasted: CheckPasted): void {
  const field = byId<HTMLTextAreaElement>('message');
  const signer = perCurve(({ bls }) => ({ secretKey: bls.keyGen() }));
  // Only "Sign" changes this. A new key, or that of another curve, signs the same text again.
  let signedText = field.defaultValue;

  function sign(): { publicKey: Uint8Array; signature: Uint8Array } {
    const [{ bls }, { secretKey }] = [chosenSession(), signer()];
    const signature = bls.sign(utf8ToBytes(signedText), secretKey);
    return { publicKey: bls.getPublicKey(secretKey), signature };
  }

  const update = keepVerdict(['sign-panel', 'curves'], () => {
    const { curve, bls, DST } = chosenSession();
    const { publicKey, signature } = sign();
    showHex('secret-key', signer().secretKey);
    showHex('public-key', publicKey);
    showHex('signature', signature);
    show('signed-text', `“${signedText}”`);

    const { G1, G2, pairing } = curve;
    const message = utf8ToBytes(field.value);
    const left = pairing(G1.fromBytes(signature), G2.BASE);
    const right = pairing(G1.hashToCurve(message, { DST }), G2.fromBytes(publicKey));
    showFigure('left', left.toBytes());
    showFigure('right', right.toBytes());
    show('relation', left.equals(right) ? '=' : '≠');

    const valid = bls.verify(signature, message, publicKey);
    byId('equation').dataset.valid = `${valid}`;
    const reason = valid
      ? 'Both sides are equal: this key signed this message.'
      : 'The sides differ: this key signed another message. Press “Sign” to sign this one.';
    return { valid, reason };
  });

  byId('tamper').onclick = () => {
    field.value = changeOneLetter(field.value, signedText);
    update();
  };
  byId('sign').onclick = () => {
    signedText = field.value;
    update();
  };
  byId('new-keys').onclick = () => {
    signer().secretKey = chosenSession().bls.keyGen();
    update();
  };
  byId('carry').onclick = () => {
    const { publicKey, signature } = sign();
    checkPasted(chosenSession().title, {
      publicKey: bytesToHex(publicKey),
      signature: bytesToHex(signature),
      message: field.value,
      messageKind: 'text',
    });
  };
}
