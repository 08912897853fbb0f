// Keeps each verdict true to what is on the screen. No panel holds a copy of a control's state.

import { byId, element } from './dom.js';

/** What a verification came to, in words for a newcomer. */
export interface Verdict {
  readonly valid: boolean;
  readonly reason: string;
  /** In place of "Valid." or "Not valid." */
  readonly headline?: string;
}

/**
 * Calls `update` when the page appears, and when a control inside one of `ids` changes. After Back,
 * a browser refills the controls without an `input` event, but before `pageshow`.
 */
export function follow(ids: readonly string[], update: () => void): void {
  addEventListener('pageshow', update);
  for (const id of ids) byId(id).addEventListener('input', update);
}

/**
 * Has `draw` follow the controls inside `ids`, and shows its verdict in the first of them.
 * @returns What a button calls once it has changed something.
 */
export function keepVerdict(ids: readonly string[], draw: () => Verdict): () => void {
  const box = byId(ids[0]).querySelector<HTMLElement>('.verdict')!;
  function update(): void {
    // If `draw` throws, the last verdict must not stay.
    box.replaceChildren();
    delete box.dataset.valid;
    const { valid, reason, headline = valid ? 'Valid.' : 'Not valid.' } = draw();
    box.dataset.valid = `${valid}`;
    box.append(element('strong', '', headline), ' ', reason);
  }
  follow(ids, update);
  return update;
}
