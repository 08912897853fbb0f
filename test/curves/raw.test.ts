// The parts of the raw layer that only protocols use, from source.

import { readFileSync } from 'node:fs';
import { describe, expect, inject, test } from 'vitest';
import { createExpander } from '../../src_ts/expand-message.js';
import { decode, encode } from '../../src_ts/raw/codec.js';
import { createRawCurve } from '../../src_ts/raw/curve.js';
import { Engine } from '../../src_ts/raw/engine.js';
import { hashMessages } from '../../src_ts/raw/hashing.js';
import { millerLoop, pairingEach, prepare } from '../../src_ts/raw/pairing.js';
import { evaluatePolynomial, reduceScalar } from '../../src_ts/raw/scalars.js';
import { areSecretKeys } from '../../src_ts/raw/secrets.js';
import { CURVES } from '../helpers/curves.js';
import { ascii, byteLength, concat, range, seeded, toBigEndian, toHex } from '../helpers/data.js';
import { ROOT } from '../helpers/node.js';
import { referenceEncode } from '../reference/encoding.js';
import { referenceGroup } from '../reference/group.js';

describe.each(CURVES)('%s', async (name, curve) => {
  const { params } = curve;
  const { p, r } = params;
  const backend = inject('backend');
  const module = new WebAssembly.Module(
    readFileSync(`${ROOT}/wasm/modules/${name}.${backend}.wasm`),
  );
  const raw = createRawCurve(params, { compiled: { [backend]: module } });
  await raw.engine.ready(backend);

  test('an engine takes the backend of its leader, and never makes that one load', () => {
    const unloadable = new Engine(params, { compiled: {} });
    const simd128 = new WebAssembly.Module(
      readFileSync(`${ROOT}/wasm/modules/${name}.simd128.wasm`),
    );
    const both = { compiled: { simd128, [backend]: module } };
    const plain = new Engine(params, { compiled: { simd128 } });
    expect(plain.backend).toBe('simd128');
    expect(new Engine(params, both, plain).backend).toBe('simd128');
    expect(new Engine(params, both, unloadable).backend).toBe(backend);
  });

  const asScalar = (value) => toBigEndian(value, byteLength(r));

  test('no result holds a byte that an earlier call left in the module', () => {
    const resultsAfter = (filler) => {
      const { G1, G2 } = raw;
      const calls = [G1, G2].flatMap((group) =>
        [group.identity(), group.generator()].flatMap((P) => [
          () => group.identity(),
          () => group.add(P, P),
          () => group.negate(P),
          () => group.multiply(P, 5n),
          () => group.multiplyVartime(P, 0n),
          () => group.sum([P, P]),
          () => group.msmVartime([P, P], [1n, -1n]),
          () => group.msmSecret([P], [2n]),
          () => encode(group, P, 'evm'),
        ]),
      );
      for (const g2 of [G2.identity(), G2.generator()]) {
        const pairs = [{ g1: G1.generator(), g2 }];
        calls.push(
          () => prepare(raw, g2),
          () => millerLoop(raw, pairs),
          () => pairingEach(raw, pairs),
        );
      }
      return calls.map((call) => {
        raw.engine.run((core, arena) => {
          arena.put(new Uint8Array(200_000).fill(filler));
          arena.bytes.fill(filler, 1024, core.emscripten_stack_get_current());
        });
        return [call()].flat().map(toHex);
      });
    };
    expect(resultsAfter(0x55)).toEqual(resultsAfter(0));
  });

  test('a secret key is from 1 to r - 1', () => {
    const values = [0n, 1n, 2n ** 200n, r - 1n, r, r + 1n, 256n ** BigInt(byteLength(r)) - 1n];
    const verdicts = values.map((value) => areSecretKeys(raw.engine, [asScalar(value)]));
    expect(verdicts).toEqual(values.map((value) => value > 0n && value < r));
  });

  test('bytes of any length are reduced modulo r', () => {
    for (const length of [1, 31, 32, 33, 34, 48, 55, 56, 57, 64, 79, 80, 200]) {
      const bound = 256n ** BigInt(length);
      for (const value of [0n, bound - 1n, seeded(length, bound), r % bound]) {
        expect(reduceScalar(raw.engine, toBigEndian(value, length))).toEqual(asScalar(value % r));
      }
    }
  });

  test('polynomials are evaluated modulo r', () => {
    const coefficients = [r - 1n, 0n, seeded('a', r), ...Array(70).fill(r - 1n)];
    const xs = [0, 1, 2, 3, 255, 2 ** 16 - 1, 2 ** 16, 2 ** 31, 2 ** 32 - 1];
    const valueAt = (x) => coefficients.reduceRight((sum, c) => (sum * BigInt(x) + c) % r);
    const values = evaluatePolynomial(raw.engine, coefficients.map(asScalar), xs);
    expect(values).toEqual(xs.map(valueAt).map(asScalar));
  });

  test('the Miller loop that tests its first point accepts G2, and no other point of the twist', () => {
    const { F, base, add, multiply, rightSide } = referenceGroup(curve, 'G2');
    const x = range(20)
      .map((i) => F.of(BigInt(i), 1n))
      .find((x) => F.isSquare(rightSide(x)));
    const stray = [x, F.sqrt(rightSide(x))];
    const outside = [stray, multiply(stray, r)];
    if (name === 'bls12-381') {
      // With order 13 the second addition, 12 Q + Q, is one that the formula gets wrong.
      const { u } = params;
      const cofactor =
        [1n, -4n, 5n, 0n, -4n, 6n, -4n, -4n, 13n].reduce((sum, c) => sum * u + c) / 9n;
      const small = [13n, 23n].map((order) => multiply(outside[1], cofactor / order ** 2n));
      expect(small.map((point, i) => point && multiply(point, [13n, 23n][i]))).toEqual([
        null,
        null,
      ]);
      expect(small).not.toContain(null);
      outside.push(...small, ...small.map((point) => add(point, base)));
    }
    const g1 = raw.G1.generator();
    const isMember = (point) => {
      const bytes = referenceEncode(params, F, point, 'evm');
      const g2 = decode(raw.G2, bytes, { formats: ['evm'], skipSubgroupCheck: true });
      const points = [g2, raw.G2.generator()];
      return raw.engine.run((core, arena) => {
        const fields = points.flatMap((q) => [arena.put(g1), arena.put(q), 0]);
        const table = arena.put(new Uint8Array(Uint32Array.from(fields).buffer));
        return core.miller_loop_with_subgroup_test(arena.allocate(raw.GT.size), table);
      });
    };
    expect([base, multiply(base, 77n)].map(isMember)).toEqual([1, 1]);
    expect(outside.map(isMember)).toEqual(outside.map(() => 0));
  });

  describe.each(['G1', 'G2'])('%s', (groupName) => {
    const group = raw[groupName];
    const reference = referenceGroup(curve, groupName);
    const { F } = reference;

    test('points outside the subgroup add as in the textbook', () => {
      const xs = range(20).map((i) => F.of(BigInt(i), BigInt(F.degree - 1)));
      const [P, Q] = xs
        .filter((x) => F.isSquare(reference.rightSide(x)))
        .map((x) => [x, F.sqrt(reference.rightSide(x))]);
      const bytesOf = (point) => referenceEncode(params, F, point, 'evm');
      const options = { formats: ['evm'], skipSubgroupCheck: true };
      for (const other of [Q, P, reference.negate(P), null]) {
        const [a, b] = [P, other].map((point) => decode(group, bytesOf(point), options));
        expect(encode(group, group.add(a, b), 'evm')).toEqual(bytesOf(reference.add(P, other)));
      }
    });

    test('a list of messages hashes as one by one', () => {
      for (const count of [0, 2, 3, 9, 35]) {
        const messages = range(count).map((i) => ascii(`${i}`));
        const points = hashMessages(group, messages, createExpander({ DST: 'D' }));
        expect(points.map((point) => encode(group, point, 'compressed'))).toEqual(
          messages.map((message) => curve[groupName].hashToCurve(message, { DST: 'D' }).toBytes()),
        );
      }
    });

    test('the field elements (u, u), (u, -u) and (0, 0) map to the sum of their images', () => {
      const u = F.of(seeded('u0', p), F.degree === 2 ? seeded('u1', p) : 0n);
      const image = (element) => curve[groupName].mapToCurve(reference.toCoordinate(element));
      for (const elements of [
        [u, u],
        [u, F.neg(u)],
        [F.of(0n), F.of(0n)],
      ]) {
        // Adding p to each coefficient shows that the core reduces them.
        const parts = elements.flatMap((element) => element.slice(0, F.degree));
        const uniform = concat(
          ...parts.map((part) => toBigEndian(part + p, raw.engine.uniformSize)),
        );
        const [point] = hashMessages(group, [uniform], (bytes, output) => output.set(bytes));
        const expected = image(elements[0]).add(image(elements[1]));
        expect(encode(group, point, 'compressed')).toEqual(expected.toBytes());
      }
    });
  });
});
