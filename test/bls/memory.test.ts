import { minPk, minSig } from 'pairkit/bls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bls12381, coreOf, memoryOf } from '../helpers/curves.js';
import { ascii, multiples, range } from '../helpers/data.js';
import { column, secretKeyOf, signed, verifyAggregated } from './schemes.js';

const { G1, G2 } = bls12381;
const bls = minPk.pop;
const message = ascii('one for all');

/** Signatures by the secret keys 1 to `count`, as points. */
function votes(count) {
  const hash = G2.hashToCurve(message, { DST: 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_' });
  const keys = multiples(G1.BASE, count);
  return multiples(hash, count).map((signature, i) => ({ signature, message, publicKey: keys[i] }));
}

test('a batch of 10,000 keeps the module within 16 MiB', () => {
  const core = coreOf(bls12381);
  expect(bls.verifyBatch(votes(10_000))).toBe(true);
  expect(core.memory.buffer.byteLength).toBeLessThanOrEqual(16 << 20);
});

test('a list of several pieces is read to its end, and errors do not cancel across pieces', () => {
  const items = votes(1025);
  const shift = (i, error) => ({ ...items[i], signature: items[i].signature.add(error) });
  const cancelling = items.with(0, shift(0, G2.BASE)).with(1024, shift(1024, G2.BASE.negate()));
  expect(bls.verifyBatch(cancelling)).toBe(false);
  expect(verifyAggregated(bls, items)).toBe(true);
  expect(verifyAggregated(bls, items.with(1024, shift(1024, G2.BASE)))).toBe(false);

  const aggregate = bls.aggregateSignatures(column(items, 'signature'));
  expect(bls.fastAggregateVerify(aggregate, message, column(items, 'publicKey'))).toBe(true);
});

test('the basic scheme finds a repeated message in another piece', () => {
  const { basic } = minSig;
  const item = signed(basic, 0, 0);
  const secretKey = secretKeyOf(basic, 0);
  const messages = range(1024).map((i) => ascii(`message ${i}`));
  const DST = 'BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_';
  const sum = G1.sum(messages.map((each) => G1.hashToCurve(each, { DST }))).multiply(secretKey);
  const holdsWith = (last) =>
    basic.aggregateVerify(
      basic.aggregateSignatures([sum, basic.sign(last, secretKey)]),
      [...messages, last],
      Array(1025).fill(item.publicKey),
    );
  expect([holdsWith(message), holdsWith(item.message)]).toEqual([true, false]);
});

test('no secret stays in the module, and random seeds are wiped', () => {
  const random = vi.spyOn(crypto, 'getRandomValues');
  onTestFinished(() => random.mockRestore());
  const secretKey = bls.keyGen();
  function expectNoTrace(...secrets) {
    // The core holds a scalar as given, or as little-endian words.
    const forms = secrets.flatMap((secret) => [secret, secret.toReversed()]);
    const memory = memoryOf(bls12381);
    expect(forms.filter((form) => memory.includes(form.subarray(8, 24)))).toEqual([]);
  }
  expectNoTrace(secretKey);
  for (const use of [bls.getPublicKey, bls.popProve, (key) => minSig.aug.sign(message, key)]) {
    use(secretKey);
    expectNoTrace(secretKey);
  }
  const shares = bls.threshold.split(secretKey, { threshold: 2, shares: 3 });
  expectNoTrace(secretKey, ...column(shares, 'secretKey'));
  expect(column(random.mock.calls, 0)).toEqual([new Uint8Array(32), new Uint8Array(32)]);
});
