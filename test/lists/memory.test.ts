import { describe, expect, test } from 'vitest';
import { multiples } from '../helpers/data.js';
import { LISTS } from './lists.js';

/** The exports of each instance that the lists make from here on. */
const instances = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, list) {
    const instance = new Instance(...list);
    const { exports } = instance;
    if ('scalar_list_fft' in exports || 'point_list_fft' in exports) {
      instances.push({ exports, fresh: Buffer.from(exports.memory.buffer.slice(0)) });
    }
    return instance;
  },
});

function isAsNew({ exports, fresh }) {
  const memory = Buffer.from(exports.memory.buffer);
  return memory.equals(Buffer.concat([fresh], memory.length));
}

describe.each(LISTS)('%s', (name, curve, { FrList, G1List, G2List }) => {
  test('each call leaves both modules as they were when new', () => {
    const a = FrList.powers(curve.params.r / 3n, 32);
    const indexes = Uint32Array.from(a.toBytes().keys()).subarray(0, 32);
    const calls = [
      () => FrList.fromBytes(a.toBytes()),
      () => expect(() => FrList.fromBytes(a.toBytes().fill(255, -32))).toThrow(),
      ...['add', 'subtract', 'multiply'].map((method) => () => a[method](a)),
      ...['fft', 'ifft'].map((method) => () => a[method]({ shift: 5n })),
      ...['evaluate', 'evaluateValues'].map((method) => () => a[method](7n)),
      () => a.invert(),
      () => a.combine({ rows: indexes, columns: indexes, weights: a, length: 32 }),
      ...[
        [G1List, curve.G1],
        [G2List, curve.G2],
      ].flatMap(([List, group]) => {
        const points = multiples(group.BASE, 4);
        const list = List.from(points);
        return [
          () => List.from(points),
          () => list.toBytes(),
          () => List.fromBytesUnchecked(list.toBytes()).at(1),
          () => list.msm(a.slice(1, 5)),
          () => list.precompute(),
          () => list.fft(),
        ];
      }),
    ];
    const own = instances.slice(-2);
    expect(own).toHaveLength(2);
    for (const call of calls) {
      call();
      expect(own.map(isAsNew), String(call)).toEqual([true, true]);
    }

    // The control: a call that nothing wipes after.
    const [{ exports }] = own;
    exports.scalar_list_invert(exports.arena_start(), exports.arena_start(), 1, 1 << 16);
    expect(isAsNew(own[0])).toBe(false);
  });

  test.runIf(name === 'bls12-381')('a long MSM keeps its module within 64 MiB', () => {
    // The buckets are laid out for the scalars, so infinity tests that at little cost.
    const points = G1List.concat(
      new Array(2 ** 10).fill(G1List.from(new Array(2 ** 10).fill(curve.G1.ZERO))),
    );
    expect(points.msm(FrList.powers(3n, 2 ** 20)).is0()).toBe(true);
    const sizes = instances.map(({ exports }) => exports.memory.buffer.byteLength);
    expect(Math.max(...sizes)).toBeGreaterThan(8 << 20);
    expect(Math.max(...sizes)).toBeLessThan(64 << 20);
  });
});
