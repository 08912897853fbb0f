import { Bls, Engine } from 'ox';
import { expect, test, vi } from 'vitest';
import { expectStatedOutput, importExample } from '../../helpers/examples.js';
import { example } from '../helpers/project.js';

const { engine } = await importExample(example('ox'));

test('the example prints what it says', () => expectStatedOutput(example('ox')));

test.each([
  ['short-key:long-sig', undefined],
  ['long-key:short-sig', undefined],
  ['short-key:long-sig', 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_'],
])('ox calls the engine and gives its default results: %s, tag %s', (size, suite) => {
  const spies = Object.keys(engine).map((name) => vi.spyOn(engine, name).mockClear());
  Engine.set({ Bls: engine });
  const privateKeys = [Bls.randomPrivateKey(), Bls.randomPrivateKey()];
  function useOx() {
    const publicKey = Bls.aggregate(
      privateKeys.map((privateKey) => Bls.getPublicKey({ privateKey, size })),
    );
    const signature = Bls.aggregate(
      privateKeys.map((privateKey) => Bls.sign({ payload: '0x01', privateKey, size, suite })),
    );
    const answers = ['0x01', '0x02'].map((payload) =>
      Bls.verify({ payload, publicKey, signature, suite }),
    );
    return { publicKey, signature, answers };
  }

  const ours = useOx();
  expect(ours.answers).toEqual([true, false]);
  Engine.reset();
  expect(useOx()).toEqual(ours);
  for (const spy of spies) expect(spy).toHaveBeenCalledTimes(2);
});
