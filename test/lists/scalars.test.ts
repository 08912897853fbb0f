import { FFT, rootsOfUnity } from '@noble/curves/abstract/fft.js';
import { Field } from '@noble/curves/abstract/modular.js';
import { describe, expect, test } from 'vitest';
import { errorWith, range, toBigEndian } from '../helpers/data.js';
import { LISTS, reference } from './lists.js';

/** Around a vector, a row of vectors, a shared inversion and the pieces of 4,096 and 32,768. */
const LENGTHS = [...range(10), 2047, 2049, 4097, 32769];

describe.each(LISTS)('FrList of %s', (name, curve, { FrList }, generator) => {
  const { r } = curve.params;
  const { mod, pow, evaluate, root, dft, sample } = reference(r, generator);
  /** Faster than a deep comparison of long arrays. */
  const expectItems = (list, values) => expect([...list].join()).toBe(values.join());

  test.each(LENGTHS)('arithmetic on %i items', (length) => {
    const [x, y, z] = [sample(length, 1), sample(length, 2), sample(1, 5)[0]];
    const [a, b] = [FrList.from(x), FrList.from(y)];
    const operations = {
      add: (s, t) => s + t,
      subtract: (s, t) => s - t,
      multiply: (s, t) => s * t,
    };
    for (const [method, operation] of Object.entries(operations)) {
      expectItems(
        a[method](b),
        x.map((s, i) => mod(operation(s, y[i]))),
      );
      expectItems(
        a[method](z),
        x.map((s) => mod(operation(s, z))),
      );
    }
    expectItems(
      [...a.invert()].map((s, i) => (x[i] ? mod(s * x[i]) : s)),
      x.map((s) => (s ? 1n : 0n)),
    );
    for (const at of [z, 0n, r - 1n]) expect(a.evaluate(at)).toBe(evaluate(x, at));
    expect(a.sum()).toBe(evaluate(x, 1n));
    let power = pow(z, r - 2n);
    expectItems(
      FrList.powers(z, length),
      x.map(() => (power = mod(power * z))),
    );
    expect(FrList.fromBytes(a.toBytes()).equals(a)).toBe(true);
  });

  test('scalars of any size, as bigints or bytes', () => {
    const values = [-1n, r, r + 5n, 2n ** 256n - 1n, r - 1n];
    expectItems(FrList.from(values), values.map(mod));
    expectItems(
      FrList.from(values.slice(1).map((v) => toBigEndian(v, 32))),
      values.slice(1).map(mod),
    );
    expectItems(FrList.from([2n]).multiply(toBigEndian(r + 3n, 32)), [6n]);
    expectItems(FrList.powers(0n, 3), [1n, 0n, 0n]);
    expectItems(FrList.zeros(3).invert(), [0n, 0n, 0n]);
    const reversed = toBigEndian(r - 2n, 32).reverse();
    expectItems(FrList.fromBytes(reversed, { littleEndian: true }), [r - 2n]);
  });

  test.each([1, 2, 4, 8, 16, 32, 64])('the FFT of %i items is the definition', (n) => {
    const x = sample(n, 3);
    const [a, shift, other] = [FrList.from(x), 12345n, pow(root(n), 5n)];
    for (const z of [0n, 1n, other, sample(1, 5)[0]]) {
      expect(a.fft().evaluateValues(z)).toBe(evaluate(x, z));
    }
    for (const options of [{}, { shift }, { root: other }, { shift, root: other }]) {
      expectItems(a.fft(options), dft(x, options.root, options.shift));
      expectItems(a.fft(options).ifft(options), x);
    }
  });

  test('each transform follows its own root, whichever came before', () => {
    const x = sample(8, 3);
    const a = FrList.from(x);
    for (const given of [3n, 5n, 5n, 3n].map((k) => pow(root(8), k))) {
      expectItems(FrList.from(dft(x, given)).ifft({ root: given }), x);
      expect(() => a.fft({ root: given * given })).toThrow('its order is not 8');
      expect(() => a.slice(4).fft({ root: given })).toThrow('its order is not 4');
    }
  });

  test('lists differ if any byte does, or the length', () => {
    const zeros = FrList.zeros(2);
    for (const at of range(64)) {
      expect(zeros.equals(FrList.fromBytes(new Uint8Array(64).fill(1, at, at + 1)))).toBe(false);
    }
    expect(zeros.slice(1).equals(zeros)).toBe(false);
  });

  test.each([2 ** 10, 2 ** 11, 2 ** 13])("the FFT of %i items is noble's", (n) => {
    const field = Field(r);
    const theirs = FFT(rootsOfUnity(field, generator), field);
    const x = sample(n);
    expectItems(FrList.from(x).fft(), theirs.direct(x));
    expectItems(FrList.from(x).ifft(), theirs.inverse(x));
  });

  test.runIf(name === 'bn254')('an FFT of three passes', () => {
    const n = 2 ** 21;
    const a = FrList.powers(3n, n).add(1n);
    const values = a.fft();
    for (const k of [0, 1, 1025, n / 2 + 77, n - 1]) {
      expect(values.at(k)).toBe(a.evaluate(pow(root(n), BigInt(k))));
    }
  });

  test.each([
    [1, 5],
    [4, 3],
    [16, 9],
    [2048, 3],
  ])('%i items in %i interleaved FFTs', (n, interleaved) => {
    const a = FrList.from(sample(n * interleaved, 4));
    for (const method of ['fft', 'ifft']) {
      const all = a[method]({ interleaved });
      for (const way of range(interleaved)) {
        const indexes = range(n).map((k) => k * interleaved + way);
        expect(all.pick(indexes).equals(a.pick(indexes)[method]())).toBe(true);
      }
    }
  });

  test.each([0, 1, 7, 26215])('a sparse matrix of %i entries', (count) => {
    const [x, weights] = [sample(50, 1), sample(count, 2)];
    const rows = Uint32Array.from(range(count), (k) => (k >> 1) % 13);
    const columns = Uint32Array.from(range(count), (k) => (k * 7) % 50);
    const sums = range(14).map(() => 0n);
    weights.forEach((weight, k) => (sums[rows[k]] += weight * x[columns[k]]));
    const matrix = { rows, columns, weights: FrList.from(weights), length: 14 };
    expectItems(FrList.from(x).combine(matrix), sums.map(mod));
  });

  test('items and their order', () => {
    const x = range(8).map(BigInt);
    const a = FrList.from(x);
    expect([a.length, a.at(2), a.at(-1)]).toEqual([8, 2n, 7n]);
    for (const bounds of [[], [3], [2, 5], [-3, -1], [5, 2], [4, 99]]) {
      expectItems(a.slice(...bounds), x.slice(...bounds));
    }
    expectItems(a.bitReverse(), [0, 4, 2, 6, 1, 5, 3, 7]);
    expectItems(a.slice(1, 2).bitReverse(), [1]);
    expectItems(a.pick([7, 7, -8]), [7, 7, 0]);
    expectItems(FrList.concat([a.slice(6), a.slice(0, 0), a.slice(0, 1)]), [6, 7, 0]);
  });

  test('a list shows its items, and shares no bytes', () => {
    const bytes = toBigEndian(5n, 32);
    const a = FrList.fromBytes(bytes);
    bytes.fill(1);
    a.toBytes().fill(1);
    expect(a).toEqual(FrList.from([5n]));
    expect(a).not.toEqual(FrList.from([6n]));
    expect(JSON.stringify(a)).toBe(`"${'5'.padStart(64, '0')}"`);
    expect(FrList.fromBytes(structuredClone(a).bytes).at(0)).toBe(5n);
    expect([a instanceof FrList, bytes instanceof FrList]).toEqual([true, false]);
  });

  test('bad input gets an error with the index', () => {
    const a = FrList.from([1n, 2n, 3n]);
    const long = new Uint8Array(32 * 40000);
    for (const [index, value] of [
      [39999, 2n ** 256n - 1n],
      [32768, r + 1n],
      [0, r],
    ]) {
      long.set(toBigEndian(value, 32), 32 * index);
      expect(() => FrList.fromBytes(long)).toThrow(errorWith('INVALID_ENCODING', { index }));
    }
    const refuses = (call, more) => expect(call).toThrow(errorWith('INVALID_ARGUMENT', more));
    expect(() => FrList.fromBytes(new Uint8Array(65))).toThrow(
      errorWith('INVALID_ENCODING', { index: 2 }),
    );
    refuses(() => a.add(a.slice(0, 1)), { index: 1 });
    refuses(() => a.at(3), { index: 3 });
    refuses(() => a.pick([0, -4]), { index: 1 });
    refuses(() => FrList.from([1n, new Uint8Array(31)]), { index: 1 });
    for (const list of [a, a.slice(0, 0)]) {
      for (const method of ['fft', 'ifft', 'bitReverse'])
        expect(() => list[method]()).toThrow(/no power of two/);
    }
    const four = FrList.zeros(4);
    for (const options of [
      { shift: r },
      { root: r - 1n },
      { interleaved: 3 },
      { interleaved: 0 },
      { interleaved: 2, shift: 2n },
    ]) {
      refuses(() => four.fft(options));
    }
    for (const count of [-1, 0.5, NaN]) refuses(() => FrList.zeros(count));
    const indexes = Uint32Array.of(0, 2, 1);
    refuses(() => a.combine({ rows: indexes, columns: indexes, weights: a, length: 2 }), {
      index: 1,
    });
    refuses(() => a.slice(1).combine({ rows: indexes, columns: indexes, weights: a, length: 3 }), {
      index: 1,
    });
    const foreign = LISTS.find(([other]) => other !== name)[2].FrList.from([1n, 2n, 3n]);
    for (const call of [
      () => a.add(foreign),
      () => a.add(1),
      () => FrList.from([1]),
      () => a.at('0'),
      () => FrList.fromBytes('00'),
      () => a.combine({ rows: [0], columns: [0], weights: a, length: 1 }),
    ]) {
      expect(call).toThrow(TypeError);
    }
  });

  test('too many items are refused at once', () => {
    const tooMany = 2 ** 24 + 1;
    for (const call of [
      () => FrList.powers(2n, tooMany),
      () => FrList.from(new Array(tooMany)),
      () => FrList.fromBytes(new Uint8Array(32 * tooMany)),
      () => FrList.concat(new Array(17).fill(FrList.zeros(2 ** 20))),
    ]) {
      expect(call).toThrow(errorWith('TOO_LARGE'));
    }
  });
});
