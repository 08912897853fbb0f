import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GTElement } from 'pairkit';
import { byId, show, showVerdict } from './dom.js';
import { rosette } from './rosette.js';
import type { Session } from './session.js';

/** Changes the last capital, so that Bob becomes Rob; or else the first letter or digit; or adds one. */
function changeOneLetter(text: string): string {
  const places = [/\p{Lu}(?=\P{Lu}*$)/u, /[\p{L}\p{N}]/u, /$/];
  const place = places.find((pattern) => pattern.test(text))!;
  return text.replace(place, (letter) => (letter === 'R' ? 'B' : 'R'));
}

function showSide(side: 'left' | 'right', value: GTElement): void {
  show(`${side}-picture`, rosette(value.toBytes()));
  show(`${side}-value`, value.toHex());
}

/** One key, one message, and both sides of the equation that ties them to a signature. */
export function startSignPanel({ curve: { G1, G2, pairing }, bls, DST }: Session): void {
  const field = byId<HTMLTextAreaElement>('message');
  let secretKey: Uint8Array, publicKey: Uint8Array, signature: Uint8Array;

  function verify(): void {
    const message = utf8ToBytes(field.value);
    const left = pairing(G1.fromBytes(signature), G2.BASE);
    const right = pairing(G1.hashToCurve(message, { DST }), G2.fromBytes(publicKey));
    showSide('left', left);
    showSide('right', right);
    show('relation', left.equals(right) ? '=' : '≠');
    const valid = bls.verify(signature, message, publicKey);
    byId('equation').dataset.valid = `${valid}`;
    showVerdict('sign-verdict', {
      valid,
      headline: valid ? 'Valid.' : 'Not valid.',
      reason: valid
        ? 'Both sides are equal: this key signed this message.'
        : 'The sides differ: this is not what was signed.',
    });
  }

  function sign(): void {
    signature = bls.sign(utf8ToBytes(field.value), secretKey);
    show('signature', bytesToHex(signature));
    verify();
  }

  function makeKeys(): void {
    secretKey = bls.keyGen();
    publicKey = bls.getPublicKey(secretKey);
    show('secret-key', bytesToHex(secretKey));
    show('public-key', bytesToHex(publicKey));
    sign();
  }

  field.oninput = verify;
  byId('sign').onclick = sign;
  byId('new-keys').onclick = makeKeys;
  byId('tamper').onclick = () => {
    field.value = changeOneLetter(field.value);
    verify();
  };
  makeKeys();
}
