// A picture of some bytes, so that the eye can tell equal values from different ones.

import { sha256 } from '@noble/hashes/sha2.js';

const RING_RADII = [48, 37, 26, 15];

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Rings of petals. Their number, width and colours come from the hash of the bytes. */
export function rosette(bytes: Uint8Array): SVGElement {
  const [petalByte, hueByte, stepByte, ...widthBytes] = sha256(bytes);
  const petals = 6 + (petalByte % 8);
  const picture = shape('svg', {
    viewBox: '-50 -50 100 100',
    class: 'rosette',
    'aria-hidden': 'true',
  });
  RING_RADII.forEach((radius, ring) => {
    const width = (radius / petals) * (2.6 + widthBytes[ring] / 128);
    const waist = radius * (0.5 + widthBytes[ring + RING_RADII.length] / 640);
    const outlines = Array.from({ length: petals }, (_, petal) => {
      const angle = (2 * Math.PI * (petal + ring / 2)) / petals;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      const at = (across: number, along: number): string =>
        `${across * cos + along * sin} ${across * sin - along * cos}`;
      return `M0 0Q${at(width, waist)} ${at(0, radius)}Q${at(-width, waist)} 0 0`;
    });
    const hue = (hueByte * 360) / 256 + ring * (22 + (stepByte % 40));
    const fill = `hsl(${hue} 80% ${ring % 2 ? 70 : 52}%)`;
    picture.append(shape('path', { d: outlines.join(''), fill }));
  });
  return picture;
}
