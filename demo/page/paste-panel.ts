import type { Curve } from 'pairkit';
import { BEACON } from '../beacon.js';
import { byId, show, showVerdict } from './dom.js';
import { judge } from './judge.js';
import type { Pasted } from './judge.js';
import { listKnownSchemes } from './known-schemes.js';

/** Verifies the built-in beacon, and then whatever replaces it. */
export function startPastePanel(curves: readonly Curve[]): void {
  const schemes = listKnownSchemes(curves);
  const [scheme, kind] = ['scheme', 'message-kind'].map(byId<HTMLSelectElement>);
  const [key, message, signature] = ['pasted-key', 'pasted-message', 'pasted-signature'].map(
    byId<HTMLTextAreaElement>,
  );

  function update(): void {
    const pasted: Pasted = {
      publicKey: key.value,
      signature: signature.value,
      message: message.value,
      messageKind: kind.value as Pasted['messageKind'],
    };
    const chosen = schemes[scheme.selectedIndex];
    // Trying another curve's schemes would compile its module in the middle of typing.
    const others = schemes.filter(({ curve }) => curve.G1 === chosen.curve.G1);
    showVerdict('paste-verdict', judge(chosen, pasted, others));
  }

  function loadBeacon(): void {
    scheme.selectedIndex = 0;
    kind.value = 'round';
    key.value = BEACON.publicKey;
    message.value = `${BEACON.round}`;
    signature.value = BEACON.signature;
    update();
  }

  show('scheme', ...schemes.map(({ title }) => new Option(title)));
  byId('paste').oninput = update;
  byId('load-beacon').onclick = loadBeacon;
  loadBeacon();
}
