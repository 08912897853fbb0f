import { describe, expect, test, vi } from 'vitest';
import { createBls } from '../../src_ts/bls/schemes.js';
import { PairkitError } from '../../src_ts/errors.js';
import { Arena } from '../../src_ts/raw/arena.js';
import { bundle } from '../helpers/bundle.js';
import { range, seeded, toBigEndian } from '../helpers/data.js';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { runModule } from '../helpers/node.js';
import { secretOperations } from './helpers/secret-operations.js';
import { blsOn, loadCurve, snapshotMemory } from './helpers/subject.js';

/** 32 MiB for JavaScript's objects, and 2 MiB for a module. */
const CAP = ['--max-old-space-size=32', '--wasm-max-mem-pages=32'];

describe('under a memory cap', () => {
  const MOST_KIB = 8 * 1024;

  async function outcomeOf(calls) {
    const [{ text }] = await bundle(
      `import { overLimits, printOutcomes } from './test/evidence/programs/over-limits.ts';
      printOutcomes(${calls});`,
      { format: 'esm', packages: 'external', minify: false },
    );
    return runModule(text, CAP);
  }

  test('each limit refuses before it takes memory', async () => {
    const { wrong, addedKiB } = await outcomeOf('overLimits()');
    expect(wrong).toEqual([]);
    expect(addedKiB).toBeLessThan(MOST_KIB);
  });

  test('control: a refusal that comes after a copy, or never, is found', async () => {
    const late = `() => { new Uint8Array(2 ** 25).fill(1); throw { code: 'TOO_LARGE' }; }`;
    const { wrong, addedKiB } = await outcomeOf(`[${late}, () => false]`);
    expect(wrong).toEqual(['() => false gave false']);
    expect(addedKiB).toBeGreaterThan(MOST_KIB);
  });

  const TOO_MUCH = `import { G1, G2, pairing } from 'pairkit/bls12-381';
    const [points, scalars] = [Array(20000), Array(20000).fill(0n)];
    const outcomes = [G1, G2].flatMap((group) => {
      try { group.msm(points.fill(group.ZERO), scalars); return 'done'; }
      catch ({ code }) { return [code, ${KNOWN_PAIRING}]; }
    });
    console.log(JSON.stringify(outcomes));`;

  test('what does not fit is OUT_OF_MEMORY, and the library goes on', async () => {
    const refusal = ['OUT_OF_MEMORY', KNOWN_ANSWER];
    expect(await runModule(TOO_MUCH, CAP)).toEqual([...refusal, ...refusal]);
  });

  test('control: without the cap it fits', async () => {
    expect(await runModule(TOO_MUCH)).toEqual(['done', 'done']);
  });
});

describe('when any one allocation fails', async () => {
  const curve = await loadCurve('bn254', 'simd128');
  const memoryIsAsNew = snapshotMemory(curve);
  const key = toBigEndian(seeded('key', curve.params.r), 32);
  const bls = blsOn(curve, 'G1');
  const [message, publicKey] = [Uint8Array.of(1), bls.getPublicKey(key)];
  const signature = bls.sign(message, key);
  const verifications = [
    () => bls.verify(signature, message, publicKey),
    () => bls.aggregateVerify(signature, [message], [publicKey]),
    () => bls.fastAggregateVerify(signature, message, [publicKey]),
    () => bls.verifyBatch(range(2).map(() => ({ signature, message, publicKey }))),
  ];

  const FAILURES = {
    'in the module': [['allocate'], new PairkitError('OUT_OF_MEMORY', 'planted')],
    'in JavaScript': [['read', 'readPooled'], new RangeError('Array buffer allocation failed')],
  };

  /** Fails the first allocation of `call`, then the second and so on. Lists what went wrong. */
  function faultsOf(call, [methods, error], { wipes } = {}) {
    let [left, allocations] = [Infinity, 0];
    const spies = methods.map((method) => {
      const original = Arena.prototype[method];
      return vi.spyOn(Arena.prototype, method).mockImplementation(function (...args) {
        allocations++;
        if (left-- === 0) throw error;
        return original.apply(this, args);
      });
    });
    const random = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
    try {
      const right = call();
      allocations = 0;
      call();
      expect(allocations).toBeGreaterThan(0);
      return range(allocations).flatMap((position) => {
        const faults = [];
        left = position;
        try {
          faults.push(`gave ${call()}`);
        } catch (thrown) {
          if (thrown !== error) faults.push(`threw ${thrown}`);
          if (wipes && !memoryIsAsNew()) faults.push('left a trace');
        }
        expect(call()).toEqual(right);
        return faults;
      });
    } finally {
      for (const spy of [...spies, random]) spy.mockRestore();
    }
  }

  describe.each(Object.entries(FAILURES))('%s', (_, failure) => {
    test('a secret operation throws, leaves no trace, and works the next time', () => {
      for (const { name, prepare } of secretOperations(curve, createBls)) {
        expect(
          faultsOf(prepare(key), failure, { wipes: !name.endsWith('group law') }),
          name,
        ).toEqual([]);
      }
    });

    test('a verification throws, and never answers', () => {
      for (const call of verifications) expect(faultsOf(call, failure), `${call}`).toEqual([]);
    });
  });

  test('control: a verification that takes the failure for bad data is found', () => {
    const careless = () => {
      try {
        return verifications[0]();
      } catch {
        return false;
      }
    };
    expect(faultsOf(careless, FAILURES['in the module'])).toContain('gave false');
  });
});
