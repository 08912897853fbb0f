import { describe, expect, test } from 'vitest';
import { bls12381, bn254, CURVES } from '../helpers/curves.js';
import { concat, errorWith, multiples, toBigEndian } from '../helpers/data.js';
import { referenceGroup } from '../reference/group.js';

const FORMATS = ['arkworks', 'arkworks-uncompressed'];

describe.each(['G1', 'G2'])('%s', (groupName) => {
  const samples = (group) => [group.ZERO, ...multiples(group.BASE, 12)];

  test.each(FORMATS)('on bn254, %s is little-endian with the flags last', (format) => {
    const group = bn254[groupName];
    const { F, fromPoint } = referenceGroup(bn254, groupName);
    const points = samples(group);
    const encodings = points.map(fromPoint).map((point) => {
      const elements = (point ?? [F.of(0n), F.of(0n)]).slice(0, format === 'arkworks' ? 1 : 2);
      const parts = elements.flatMap((element) => element.slice(0, F.degree));
      const bytes = concat(...parts.map((part) => toBigEndian(part, 32).reverse()));
      return bytes.with(-1, bytes.at(-1) | (!point ? 0x40 : F.isLarger(point[1]) ? 0x80 : 0));
    });
    expect(points.map((point) => point.toBytes(format))).toEqual(encodings);
    expect(group.fromBytesMany(encodings, format)).toEqual(points);
    for (const bytes of encodings) {
      const bothFlags = bytes.with(-1, bytes.at(-1) | 0xc0);
      expect(() => group.fromBytes(bothFlags, format)).toThrow(errorWith('INVALID_ENCODING'));
    }
  });

  test("on BLS12-381 they are ZCash's", () => {
    for (const point of samples(bls12381[groupName])) {
      const encodings = FORMATS.map((format) => point.toBytes(format));
      expect(encodings).toEqual([point.toBytes(), point.toBytes('uncompressed')]);
      expect(bls12381[groupName].fromBytes(encodings[0], 'arkworks')).toEqual(point);
    }
  });

  test.each(CURVES.slice(2))('%s has neither format', (_, curve) => {
    const group = curve[groupName];
    for (const format of FORMATS) {
      expect(() => group.BASE.toBytes(format)).toThrow(errorWith('INVALID_ARGUMENT'));
      expect(() => group.fromBytes(new Uint8Array(), format)).toThrow(
        errorWith('INVALID_ARGUMENT'),
      );
    }
  });
});
