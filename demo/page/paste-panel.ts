import type { Curve } from 'pairkit';
import { BEACON } from '../beacon.js';
import { byId, show } from './dom.js';
import { judge } from './judge.js';
import { listKnownSchemes } from './known-schemes.js';
import { MESSAGE_KINDS } from './pasted.js';
import type { MessageKind, Pasted } from './pasted.js';
import { keepVerdict } from './verdict.js';

/** Fills in the whole panel, and takes the visitor there. */
export type CheckPasted = (schemeTitle: string, pasted: Pasted) => void;

const TEXTS = ['publicKey', 'signature', 'message'] as const;
const PASTED_BEACON: Pasted = { ...BEACON, message: `${BEACON.round}`, messageKind: 'round' };

/** Verifies the built-in beacon, and then whatever replaces it. */
export function startPastePanel(curves: readonly Curve[]): CheckPasted {
  const schemes = listKnownSchemes(curves);
  const [scheme, kind] = ['scheme', 'message-kind'].map(byId<HTMLSelectElement>);
  const fields = ['pasted-key', 'pasted-signature', 'pasted-message'].map(
    byId<HTMLTextAreaElement>,
  );
  show('scheme', ...schemes.map(({ title }) => new Option(title)));
  show('message-kind', ...Object.entries(MESSAGE_KINDS).map(([id, text]) => new Option(text, id)));
  // As defaults, so as not to overwrite what a browser has restored.
  fields.forEach((field, i) => (field.defaultValue = PASTED_BEACON[TEXTS[i]]));

  const update = keepVerdict(['paste-panel'], () => {
    const [publicKey, signature, message] = fields.map(({ value }) => value);
    const pasted = { publicKey, signature, message, messageKind: kind.value as MessageKind };
    return judge(schemes[scheme.selectedIndex], pasted, schemes);
  });

  function fill(schemeTitle: string, pasted: Pasted): void {
    scheme.value = schemeTitle;
    kind.value = pasted.messageKind;
    fields.forEach((field, i) => (field.value = pasted[TEXTS[i]]));
    update();
  }

  byId('load-beacon').onclick = () => fill(schemes[0].title, PASTED_BEACON);
  return (schemeTitle, pasted) => {
    fill(schemeTitle, pasted);
    byId('paste-panel').scrollIntoView();
    scheme.focus();
  };
}
