// The point formats, written from their descriptions. They take any numbers, valid or not.

import { byteLength, concat, toBigEndian } from '../helpers/data.js';

export const FORMATS = ['compressed', 'uncompressed', 'evm'];

/** The first byte of a compressed point. bn256 has no spare bits, so there it is an extra byte. */
export function compressionFlags(name) {
  if (name === 'bls12-381') return { smaller: 0x80, larger: 0xa0, infinity: 0xc0 };
  if (name === 'bn256') return { smaller: 0x02, larger: 0x03, infinity: 0x00 };
  return { smaller: 0x80, larger: 0xc0, infinity: 0x40 };
}

export function referenceEncode({ name, p }, F, point, format) {
  const isEip2537 = name === 'bls12-381' && format === 'evm';
  const [x, y] = (point ?? [F.of(0n), F.of(0n)]).map((element) => {
    const parts = element.slice(0, F.degree);
    if (!isEip2537) parts.reverse();
    return concat(...parts.map((part) => toBigEndian(part, isEip2537 ? 64 : byteLength(p))));
  });

  if (format !== 'compressed') {
    const bytes = concat(x, y);
    if (!point && name === 'bls12-381' && !isEip2537) bytes[0] = 0x40;
    return bytes;
  }
  const { smaller, larger, infinity } = compressionFlags(name);
  const bytes = name === 'bn256' ? concat(Uint8Array.of(0), x) : x;
  bytes[0] |= !point ? infinity : F.isLarger(point[1]) ? larger : smaller;
  return bytes;
}
