import { describe, expect, test } from 'vitest';
import { byteLength, errorWith, multiples, range, toBigEndian } from '../helpers/data.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';
import { edgeScalars } from '../helpers/scalars.js';
import { POINT_LISTS, reference } from './lists.js';

const FORMATS = ['compressed', 'uncompressed', 'evm', 'arkworks', 'arkworks-uncompressed'];
const join = (parts) => Uint8Array.from(Buffer.concat(parts));

describe.each(POINT_LISTS)(
  '%s %sList',
  (name, groupName, curve, group, List, FrList, generator) => {
    const { p, r } = curve.params;
    const { dft, dot, pow, root, sample } = reference(r, generator);
    const table = [group.ZERO, ...multiples(group.BASE, 300)];
    /** The points [a]P for small a, whose sums one multiplication can check. */
    const pointsOf = (factors) => factors.map((a) => (a < 0 ? table[-a].negate() : table[a]));
    const mixed = (length) =>
      range(length).map((i) => ((((i * 37) % 601) * Number(i % 7 !== 3)) % 301) * (i % 3 ? 1 : -1));

    function checkMsm(factors, scalars, maxBytes) {
      const list = List.from(pointsOf(factors));
      const actual = (maxBytes === undefined ? list : list.precompute({ maxBytes })).msm(
        FrList.from(scalars),
      );
      expect(actual, `${factors.length} terms`).toEqual(group.BASE.multiply(dot(factors, scalars)));
    }

    test.each([0, 1, 2, 3, 5, 127, 129, 257, 1025])(
      'the MSM and the sum of %i points',
      (length) => {
        const factors = mixed(length).reverse();
        checkMsm(factors, sample(length, 3));
        const total = BigInt(factors.reduce((a, b) => a + b, 0));
        expect(List.from(pointsOf(factors)).sum()).toEqual(group.BASE.multiply(total));
      },
    );

    test.each([2, 21, 1200])(
      '%i equal, opposite or infinite points, and small scalars',
      (length) => {
        const [k, all] = [sample(1, 5)[0], range(length)];
        checkMsm(
          all.map(() => 1),
          all.map(() => k),
        );
        checkMsm(
          all.map((i) => (i % 2 ? 1 : -1)),
          all.map(() => k),
        );
        checkMsm(
          all.map(() => 1),
          all.map((i) => (i % 2 ? k : -k)),
        );
        checkMsm(
          all.map(() => 0),
          all.map(() => k),
        );
        checkMsm(
          mixed(length),
          all.map((i) => BigInt(i % 3)),
        );
        checkMsm(
          mixed(length),
          all.map((i) => 2n ** BigInt(i % 254)),
        );
      },
    );

    test.each([0, 40_000, 100_000, 2 ** 24])('a table within %i bytes', (maxBytes) => {
      const scalars = edgeScalars(curve.params);
      checkMsm(mixed(scalars.length), scalars, maxBytes);
      for (const length of [0, 1, 3])
        checkMsm(mixed(length + 1).slice(1), sample(length, 4), maxBytes);
    });

    test('a table of several batches and pieces', () => {
      checkMsm(mixed(301), sample(301), 2 ** 24);
      const list = List.from(pointsOf(mixed(9)));
      const prepared = list.precompute();
      expect(prepared).toEqual(list);
      expect(prepared.slice(1, 3).msm(FrList.from([2n, 3n]))).toEqual(
        list.slice(1, 3).msm(FrList.from([2n, 3n])),
      );
    });

    test.each([1, 2, 4, 8, 32])('the FFT of %i points', (n) => {
      for (const factors of [mixed(n + 1).slice(1), range(n).map(() => 1)]) {
        const list = List.from(pointsOf(factors));
        for (const options of [{}, { root: pow(root(n), 3n) }]) {
          const expected = dft(factors.map(BigInt), options.root).map((k) =>
            group.BASE.multiply(k),
          );
          expect([...list.fft(options)]).toEqual(expected);
          expect(list.fft(options).ifft(options)).toEqual(list);
        }
      }
    });

    test('interleaved FFTs are those of the scalars', () => {
      const [factors, options] = [mixed(24), { interleaved: 3 }];
      const scalars = FrList.from(factors.map(BigInt)).ifft(options);
      expect([...List.from(pointsOf(factors)).ifft(options)]).toEqual(
        [...scalars].map((k) => group.BASE.multiply(k)),
      );
    });

    test.each(FORMATS)('%s bytes are those of the points', (format) => {
      for (const length of [0, 1, 2, 3, 4, 7]) {
        const points = pointsOf(mixed(length));
        const bytes = join(points.map((point) => point.toBytes(format)));
        expect(List.from(points).toBytes(format)).toEqual(bytes);
        expect([...List.fromBytes(bytes, format)]).toEqual(points);
        expect(List.fromBytesUnchecked(bytes, format)).toEqual(List.from(points));
      }
    });

    const size = byteLength(p);
    const zkeyOf = (coordinates) =>
      join(coordinates.map((c) => toBigEndian((c << BigInt(8 * size)) % p, size).reverse()));
    const coordinatesOf = (point) =>
      Object.values(point.toAffine()).flatMap((c) => (typeof c === 'bigint' ? c : [c.c0, c.c1]));

    test("snarkjs's Montgomery form", () => {
      const points = pointsOf(mixed(5));
      const bytes = zkeyOf(points.flatMap(coordinatesOf));
      const itemBytes = bytes.length / 5;
      expect([...List.fromBytesUnchecked(bytes, 'zkey')]).toEqual(points);
      for (const index of range(5)) {
        const read = (edit) => () => {
          const copy = bytes.slice();
          edit(copy.subarray(index * itemBytes, (index + 1) * itemBytes));
          List.fromBytesUnchecked(copy, 'zkey');
        };
        expect(read((item) => (item[0] ^= 1))).toThrow(errorWith('NOT_ON_CURVE', { index }));
        const withP = (item) => item.set(toBigEndian(p, size).reverse(), itemBytes - size);
        expect(read(withP)).toThrow(errorWith('INVALID_ENCODING', { index }));
      }
      expect(() => List.fromBytes(bytes, 'zkey')).toThrow(errorWith('INVALID_ARGUMENT'));
    });

    test('a bad point has its index, past the first piece too', () => {
      const good = table[1].toBytes('uncompressed');
      const bytes = join(range(8200).map(() => good));
      for (const index of [8199, 8192, 2, 1]) {
        bytes[(index + 1) * good.length - 1] ^= 1;
        expect(() => List.fromBytesUnchecked(bytes, 'uncompressed')).toThrow(
          errorWith('NOT_ON_CURVE', { index }),
        );
      }
      expect(() => List.fromBytes(bytes, 'uncompressed')).toThrow(
        errorWith('NOT_ON_CURVE', { index: 1 }),
      );
      expect(() => List.fromBytes(bytes.subarray(0, good.length + 1), 'uncompressed')).toThrow(
        errorWith('INVALID_ENCODING', { index: 1 }),
      );
    });

    const outsider = OUTSIDE_SUBGROUP[name.replace('-', '') + groupName];
    test.runIf(outsider)('no point outside the subgroup leaves an unchecked list', () => {
      const bytes = zkeyOf([...coordinatesOf(table[2]), ...outsider.flat()]);
      const list = List.fromBytesUnchecked(bytes, 'zkey');
      const good = List.from([table[1], table[1]]);
      expect(list.at(0)).toEqual(table[2]);
      expect(() => List.fromBytes(list.toBytes())).toThrow(
        errorWith('NOT_IN_SUBGROUP', { index: 1 }),
      );
      const derived = [
        list,
        list.slice(),
        list.pick([0, 1]),
        list.bitReverse(),
        list.precompute(),
        list.fft(),
        List.concat([good, list]).slice(2),
      ];
      for (const each of derived) {
        for (const leave of [
          () => each.at(1),
          () => [...each],
          () => each.msm(FrList.from([1n, 2n])),
        ]) {
          expect(leave).toThrow(errorWith('NOT_IN_SUBGROUP'));
        }
      }
      expect(() => list.sum()).toThrow(errorWith('NOT_IN_SUBGROUP'));
    });

    test('bad arguments', () => {
      const list = List.from(pointsOf([1, 2, 3]));
      const refuses = (call, more) => expect(call).toThrow(errorWith('INVALID_ARGUMENT', more));
      refuses(() => list.msm(FrList.zeros(2)), { index: 2 });
      refuses(() => list.fft());
      refuses(() => list.slice(1).fft({ shift: 2n }));
      refuses(() => list.precompute({ maxBytes: -1 }));
      refuses(() => list.toBytes('tower'));
      const other = curve[groupName === 'G1' ? 'G2' : 'G1'].BASE;
      expect(() => List.from([group.BASE, other])).toThrow(/at index 1/);
      expect(() => list.msm([1n, 2n, 3n])).toThrow(TypeError);
      expect(() => List.concat([list, FrList.zeros(1)])).toThrow(TypeError);
      expect(() => List.from(new Array(2 ** 22 + 1))).toThrow(errorWith('TOO_LARGE'));
    });
  },
);
