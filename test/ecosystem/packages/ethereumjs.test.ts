import { createEVM, EVM } from '@ethereumjs/evm';
import { createAddressFromBigInt } from '@ethereumjs/util';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254Curve from 'pairkit/bn254';
import { bls, bn254 } from 'pairkit/evm';
import { expect, test, vi } from 'vitest';
import { concat, toBigEndian } from '../../helpers/data.js';
import { expectStatedOutput, importExample } from '../../helpers/examples.js';
import { example } from '../helpers/project.js';

const { evm: exampleEvm } = await importExample(example('ethereumjs'));
const { common, blockchain, stateManager } = exampleEvm;
const counted = (object) =>
  Object.fromEntries(Object.entries(object).map(([name, call]) => [name, vi.fn(call)]));
const options = { bn254: counted(bn254), bls: counted(bls) };
const ours = new EVM({ common, blockchain, stateManager, ...options });
const nobles = await createEVM({ common });

const encode = (...points) => concat(...points.map((point) => point.toBytes('evm')));
const twoPoints = (group) => encode(group.BASE.multiply(3n), group.BASE);
const term = (group, scalar) => concat(encode(group.BASE.double()), toBigEndian(scalar, 32));
const twoTerms = (group) => concat(term(group, 5n), term(group, 2n ** 256n - 1n));
const twoPairs = ({ G1, G2 }) =>
  encode(G1.BASE.double(), G2.BASE, G1.BASE.negate(), G2.BASE.double());

async function call(evm, address, data) {
  const to = createAddressFromBigInt(address);
  const { execResult } = await evm.runCall({ to, data, gasLimit: 1_000_000n });
  const { returnValue, executionGasUsed, exceptionError } = execResult;
  return { returnValue, executionGasUsed, failed: exceptionError !== undefined };
}

test('the example prints what it says', () => expectStatedOutput(example('ethereumjs')));

test.each([
  ['bn254', 'add', 0x06n, twoPoints(bn254Curve.G1)],
  ['bn254', 'mul', 0x07n, term(bn254Curve.G1, 9n)],
  ['bn254', 'pairing', 0x08n, twoPairs(bn254Curve)],
  ['bls', 'addG1', 0x0bn, twoPoints(bls12381.G1)],
  ['bls', 'msmG1', 0x0cn, twoTerms(bls12381.G1)],
  ['bls', 'addG2', 0x0dn, twoPoints(bls12381.G2)],
  ['bls', 'msmG2', 0x0en, twoTerms(bls12381.G2)],
  ['bls', 'pairingCheck', 0x0fn, twoPairs(bls12381)],
  ['bls', 'mapFPtoG1', 0x10n, toBigEndian(7n, 64)],
  ['bls', 'mapFP2toG2', 0x11n, concat(toBigEndian(7n, 64), toBigEndian(8n, 64))],
])(
  'the EVM calls %s.%s, with the result and gas of its default',
  async (option, name, address, input) => {
    const spy = options[option][name];
    const success = await call(ours, address, input);
    expect(success).toEqual({ ...(await call(nobles, address, input)), failed: false });
    expect(spy).toHaveReturnedWith(success.returnValue);

    // This byte leads a coordinate on both curves, and puts it above p.
    const invalid = input.with(option === 'bls' ? 16 : 0, 0xff);
    const failure = { returnValue: new Uint8Array(), executionGasUsed: 1_000_000n, failed: true };
    expect(await call(ours, address, invalid)).toEqual(failure);
    expect(spy.mock.results.map(({ type }) => type)).toEqual(['return', 'throw']);
  },
);

test('a contract whose call is rejected gets 0 and loses the gas that it gave', async () => {
  // Stores 1 as x, which with y = 0 is off the curve, then returns the flag of
  // STATICCALL(gas 0xffff, address 6, input 0..32, no output).
  const code = Buffer.from('60015f52' + '5f5f60205f600661fffffa' + '5f5260205ff3', 'hex');
  const results = [];
  for (const evm of [ours, nobles]) {
    const { returnValue, executionGasUsed } = await evm.runCode({ code, gasLimit: 1_000_000n });
    results.push({ returnValue, lostItsGas: executionGasUsed > 0xffffn });
  }
  expect(results).toEqual(Array(2).fill({ returnValue: new Uint8Array(32), lostItsGas: true }));
});

test('createEVM ignores the option bn254, as the example warns', async () => {
  const ignored = counted(bn254);
  const { failed } = await call(await createEVM({ bn254: ignored }), 0x08n, new Uint8Array());
  expect(failed).toBe(false);
  expect(ignored.pairing).not.toHaveBeenCalled();
});
