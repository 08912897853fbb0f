// The schemes under test, and signed data for them.

import { createBls, minPk, minSig } from 'pairkit/bls';
import { bls12381, CURVES } from '../helpers/curves.js';
import { ascii, range } from '../helpers/data.js';

function row(curve, signatureGroup, scheme, bls) {
  const [signatures, keys] = signatureGroup === 'G1' ? [curve.G1, curve.G2] : [curve.G2, curve.G1];
  const title = `${curve.params.name}, ${scheme} in ${signatureGroup}`;
  return [title, { bls, scheme, curve, signatures, keys }];
}

/** Rows for `describe.each(STANDARD)('%s', (title, { bls, ... }) => ...)`: the six ciphersuites. */
export const STANDARD = Object.entries({ G1: minSig, G2: minPk }).flatMap(([group, schemes]) =>
  Object.entries(schemes).map(([scheme, bls]) => row(bls12381, group, scheme, bls)),
);

/** Those, and the scheme with the most methods in both groups of every other curve. */
export const EVERY_CURVE = STANDARD.concat(
  CURVES.filter(([, curve]) => curve !== bls12381).flatMap(([, curve]) =>
    ['G1', 'G2'].map((signatureGroup) => {
      const options = { signatureGroup, scheme: 'pop', DST: 'TEST-SIG', popDST: 'TEST-POP' };
      return row(curve, signatureGroup, 'pop', createBls(curve, options));
    }),
  ),
);

export const withScheme = (rows, ...names) =>
  rows.filter(([, { scheme }]) => names.includes(scheme));

export const secretKeyOf = (bls, signer) => bls.keyGen(ascii(`signer ${signer}`.padEnd(32)));

/** An item for `verifyBatch`. */
export function signed(bls, signer, text) {
  const [secretKey, message] = [secretKeyOf(bls, signer), ascii(`message ${text}`)];
  return {
    signature: bls.sign(message, secretKey),
    message,
    publicKey: bls.getPublicKey(secretKey),
  };
}

/** Items with distinct keys and distinct messages. */
export const distinctItems = (bls, count) => range(count).map((i) => signed(bls, i, i));

export const column = (items, field) => items.map((item) => item[field]);

export const verifyItem = (bls, { signature, message, publicKey }) =>
  bls.verify(signature, message, publicKey);

/** `aggregateVerify` of the items' messages and keys, by default with their own signatures. */
export function verifyAggregated(
  bls,
  items,
  signature = bls.aggregateSignatures(column(items, 'signature')),
) {
  return bls.aggregateVerify(signature, column(items, 'message'), column(items, 'publicKey'));
}
