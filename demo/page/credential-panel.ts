import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { bbsSha256 as bbs } from 'pairkit/bbs';
import { byId, choice, element, show, showFigure, ticked } from './dom.js';
import { keepVerdict } from './verdict.js';

/** `lie` is what a cheat claims instead. A field that `identifies` fits few other people. */
const FIELDS = [
  { name: 'Name', value: 'Ada', lie: 'Eva', identifies: true },
  { name: 'Born', value: '4 May 1990', lie: '4 May 1950', identifies: true },
  { name: 'Over 18', value: 'yes', lie: 'no', identifies: false },
  { name: 'Country', value: 'Portugal', lie: 'Norway', identifies: false },
  { name: 'Card', value: '4071 2256', lie: '1000 0001', identifies: true },
];
const FIRST_SHOWN = 'Over 18';

const encode = (index: number, value: string): Uint8Array =>
  utf8ToBytes(`${FIELDS[index].name}: ${value}`);
const MESSAGES = FIELDS.map(({ value }, i) => encode(i, value));

type Credential = Readonly<Record<'publicKey' | 'signature', Uint8Array>>;

function issue(): Credential {
  const secretKey = bbs.keyGen();
  const signature = bbs.sign({ secretKey, messages: MESSAGES });
  return { publicKey: bbs.getPublicKey(secretKey), signature };
}

/** One showing. `claims` has the value that the verifier is told for each disclosed index. */
function present(
  { publicKey, signature }: Credential,
  claims: ReadonlyMap<number, string>,
): { proof: Uint8Array; valid: boolean } {
  // The verifier picks the header, so that an overheard proof is of no use another time.
  const agreed = {
    publicKey,
    presentationHeader: randomBytes(16),
    disclosedIndexes: [...claims.keys()],
  };
  const proof = bbs.proofGen({ ...agreed, signature, messages: MESSAGES });
  const disclosedMessages = [...claims].map(([i, value]) => encode(i, value));
  return { proof, valid: bbs.proofVerify({ ...agreed, proof, disclosedMessages }) };
}

function explainLinking(shown: readonly number[]): string {
  if (shown.length === 0) return 'A verifier learns only that you hold a card from this issuer.';
  const telling = shown.find((i) => FIELDS[i].identifies);
  return telling === undefined
    ? 'The issuer signed what is shown, and nothing in the two proofs links them to one card.'
    : `The proofs do not link the two showings, but the field “${FIELDS[telling].name}” does.`;
}

/** A signed card is shown twice, each time with only the ticked fields. */
export function startCredentialPanel(): void {
  const boxes = FIELDS.map(({ name, value }) =>
    choice(
      { type: 'checkbox', name: 'field', value: name, defaultChecked: name === FIRST_SHOWN },
      element('small', '', name),
      value,
    ),
  );
  show('fields', ...boxes);
  let credential: Credential | undefined;

  byId('show-again').onclick = keepVerdict(['credential-panel'], () => {
    credential ??= issue();
    const shown = ticked('fields');
    const lieAt = byId<HTMLInputElement>('lie').checked ? shown[0] : undefined;
    const claims = new Map(shown.map((i) => [i, FIELDS[i][i === lieAt ? 'lie' : 'value']]));
    const [first, second] = [present(credential, claims), present(credential, claims)];

    const rows = FIELDS.flatMap(({ name }, i) => [
      element('dt', '', name),
      element('dd', claims.has(i) ? '' : 'withheld', claims.get(i) ?? 'hidden'),
    ]);
    show('learned', ...rows);
    showFigure('first-proof', first.proof);
    showFigure('second-proof', second.proof);
    show('proof-relation', bytesToHex(first.proof) === bytesToHex(second.proof) ? '=' : '≠');
    const valid = first.valid && second.valid;
    return { valid, reason: valid ? explainLinking(shown) : 'The issuer did not sign this.' };
  });
}
