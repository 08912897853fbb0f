// Text reaches the page only as text nodes, never as markup.

/** What a verification came to, in words for a newcomer. */
export interface Verdict {
  readonly valid: boolean;
  readonly headline: string;
  readonly reason: string;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** A radio button or check box inside its label. */
export function choice(
  properties: Pick<HTMLInputElement, 'type' | 'name' | 'checked' | 'onchange'>,
  ...content: (Node | string)[]
): HTMLElement {
  const input = Object.assign(document.createElement('input'), properties);
  return element('label', 'choice', input, ...content);
}

export function show(id: string, ...children: (Node | string)[]): void {
  byId(id).replaceChildren(...children);
}

export function showVerdict(id: string, { valid, headline, reason }: Verdict): void {
  byId(id).dataset.valid = `${valid}`;
  show(id, element('strong', '', headline), ' ', reason);
}

export const formatTime = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 1)} ms`;
