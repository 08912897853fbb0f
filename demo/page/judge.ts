// Verifies what someone pasted. If that fails, it looks for the choices under which it would not.

import type { KnownScheme } from './known-schemes.js';
import { MESSAGE_KINDS, readMessage, readPoints, Refusal } from './pasted.js';
import type { MessageKind, Pasted } from './pasted.js';
import type { Verdict } from './verdict.js';

const [SCHEME_LABEL, KIND_LABEL] = ['“Scheme”', '“Read the message as”'];
const KINDS = Object.keys(MESSAGE_KINDS) as MessageKind[];

function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function isSigned(scheme: KnownScheme, pasted: Pasted): boolean {
  const outcome = attempt(() => {
    const { key, signature } = readPoints(scheme, pasted);
    return scheme.bls.verify(signature, readMessage(scheme, pasted), key);
  });
  return outcome === true;
}

/** What to choose in the two drop-downs, if one of `schemes` accepts the signature. */
function findChoices(
  chosen: KnownScheme,
  pasted: Pasted,
  schemes: readonly KnownScheme[],
): string | undefined {
  for (const scheme of schemes) {
    const kind = KINDS.find((messageKind) => isSigned(scheme, { ...pasted, messageKind }));
    if (!kind) continue;
    const steps = [
      scheme !== chosen && `“${scheme.title}” under ${SCHEME_LABEL}`,
      kind !== pasted.messageKind && `“${MESSAGE_KINDS[kind]}” under ${KIND_LABEL}`,
    ];
    return `It verifies if you choose ${steps.filter(Boolean).join(', and ')}.`;
  }
  return undefined;
}

/** The first thing that is wrong. `fitting` are the schemes that can read the key and signature. */
function findFault(chosen: KnownScheme, pasted: Pasted, fitting: readonly KnownScheme[]): string {
  const points = attempt(() => readPoints(chosen, pasted));
  if (points instanceof Refusal) {
    if (fitting.length === 0) return points.message;
    const titles = fitting.map(({ title }) => `“${title}”`).join(' or ');
    return `The key and the signature are of another scheme. Under ${SCHEME_LABEL}, choose ${titles}.`;
  }
  const message = attempt(() => readMessage(chosen, pasted));
  if (message instanceof Refusal) {
    return `${message.message} For words, choose “${MESSAGE_KINDS.text}” under ${KIND_LABEL}.`;
  }
  return (
    'The key and the signature are well formed, but this key did not sign this message, whatever ' +
    `you choose under ${SCHEME_LABEL} and ${KIND_LABEL}.`
  );
}

/** The verdict under `chosen`, which is one of `schemes`. */
export function judge(
  chosen: KnownScheme,
  pasted: Pasted,
  schemes: readonly KnownScheme[],
): Verdict {
  if (isSigned(chosen, pasted)) {
    const subject =
      pasted.messageKind === 'round' ? `round ${pasted.message.trim()}` : 'this message';
    return { valid: true, reason: `This key signed ${subject}.` };
  }
  const fitting = schemes.filter(
    (scheme) => !(attempt(() => readPoints(scheme, pasted)) instanceof Refusal),
  );
  const reason = findChoices(chosen, pasted, fitting) ?? findFault(chosen, pasted, fitting);
  return { valid: false, reason };
}
