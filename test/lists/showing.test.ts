import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { errorWith } from '../helpers/data.js';
import { LISTS } from './lists.js';

describe.each(LISTS)('%s', (name, { G1 }, { FrList, G1List }) => {
  test('console.log shows the length and the first items', () => {
    expect(inspect(FrList.powers(2n, 10))).toBe(
      `${name} FrList(10) [1n, 2n, 4n, 8n, 16n, 32n, 64n, 128n, ... 2 more]`,
    );
    expect(inspect(FrList.zeros(0))).toBe(`${name} FrList(0) []`);
    expect(inspect(G1List.from([G1.BASE, G1.ZERO]))).toBe(
      `${name} G1List(2) [${G1.BASE}, ${G1.ZERO}]`,
    );
  });

  test.runIf(name === 'bls12-381')('it shows a point outside the subgroup too', () => {
    const hex = `80${'00'.repeat(46)}04`;
    expect(inspect(G1List.fromBytesUnchecked(Buffer.from(hex, 'hex')))).toContain(hex);
  });

  test('a list that is too long for a string is refused', () => {
    expect(() => JSON.stringify(FrList.zeros(2 ** 23))).toThrow(errorWith('TOO_LARGE'));
  });

  test('scalars are written in either byte order', () => {
    const list = FrList.powers(3n, 2 ** 15 + 1);
    const bytes = list.toBytes({ littleEndian: true });
    expect(bytes.slice(-32).reverse()).toEqual(list.slice(-1).toBytes());
    expect(FrList.fromBytes(bytes, { littleEndian: true }).equals(list)).toBe(true);
    expect(() => list.toBytes('arkworks')).toThrow(TypeError);
  });

  test('an error for a length names the call and the transform', () => {
    expect(() => FrList.zeros(3).evaluateValues(1n)).toThrow(/^evaluateValues: the length 3/);
    expect(() => FrList.zeros(12).fft({ interleaved: 2 })).toThrow(
      'fft, in each of 2 transforms: the length 6',
    );
  });
});
