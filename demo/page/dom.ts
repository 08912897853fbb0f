// Text reaches the page only as text nodes and values, never as markup.

import { bytesToHex } from '@noble/hashes/utils.js';
import { rosette } from './rosette.js';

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
  properties: Pick<HTMLInputElement, 'type' | 'name' | 'value' | 'defaultChecked'>,
  ...content: (Node | string)[]
): HTMLElement {
  const input = Object.assign(document.createElement('input'), properties);
  return element('label', 'choice', input, ...content);
}

/** The positions of the choices that are ticked in this element. */
export function ticked(id: string): number[] {
  return [...byId(id).querySelectorAll('input')].flatMap(({ checked }, i) => (checked ? [i] : []));
}

export function show(id: string, ...children: (Node | string)[]): void {
  byId(id).replaceChildren(...children);
}

/** Values stand in read-only fields, which the keyboard can reach and copy from. */
export function showHex(id: string, bytes?: Uint8Array): void {
  byId<HTMLInputElement>(id).value = bytes ? bytesToHex(bytes) : '';
}

/** Fills `name-picture` and `name-value`, or empties them. */
export function showFigure(name: string, bytes?: Uint8Array): void {
  show(`${name}-picture`, bytes ? rosette(bytes) : '');
  showHex(`${name}-value`, bytes);
}
