// Each library builds a blob transaction with pairkit/kzg, and a native implementation checks it.

import { randomBytes, randomInt } from 'node:crypto';
import { DasContextJs } from '@crate-crypto/node-eth-kzg';
import { Common, Hardfork, Mainnet } from '@ethereumjs/common';
import { createEVM } from '@ethereumjs/evm';
import { createBlob4844Tx, createBlob4844TxFromSerializedNetworkWrapper } from '@ethereumjs/tx';
import { createAddressFromBigInt } from '@ethereumjs/util';
import { Transaction, Wallet } from 'ethers';
import { BlobCells, Blobs, Secp256k1, TxEnvelopeEip4844 } from 'ox';
import * as module from 'pairkit/kzg';
import { createWalletClient, custom, parseTransaction, toBlobs } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { mainnet } from 'viem/chains';
import { beforeEach, expect, test, vi } from 'vitest';
import { concat, fromHex, range, toHex } from '../../helpers/data.js';

const native = DasContextJs.create({ usePrecomp: false });
const kzg = Object.fromEntries(
  Object.entries(module).map(([name, value]) => [
    name,
    typeof value === 'function' ? vi.fn(value) : value,
  ]),
);
const calls = () =>
  Object.keys(kzg)
    .filter((name) => kzg[name].mock?.calls.length > 0)
    .sort();
beforeEach(() => void vi.clearAllMocks());

const hex = (bytes) => `0x${toHex(bytes)}`;
const freshBlob = () =>
  Uint8Array.from(randomBytes(131072), (byte, i) => (i % 32 ? byte : byte % 0x73));
const privateKey = `0x${'01'.repeat(32)}`;
const to = `0x${'22'.repeat(20)}`;
const fees = { maxFeePerGas: 9n, maxPriorityFeePerGas: 1n, maxFeePerBlobGas: 3n };
const commonOf = (hardfork) =>
  new Common({ chain: Mainnet, hardfork, customCrypto: { kzg: module.hexKzg(kzg) } });

/** Reads a signed transaction with @ethereumjs, which verifies it with ours, and asks the native one. */
function expectValid(serialized, hardfork) {
  const common = commonOf(hardfork);
  const tx = createBlob4844TxFromSerializedNetworkWrapper(fromHex(serialized), { common });
  expect(tx.getSenderAddress().toString()).toBe(new Wallet(privateKey).address.toLowerCase());
  const [[blob], [commitment], proofs] = [tx.blobs, tx.kzgCommitments, tx.kzgProofs].map((list) =>
    list.map(fromHex),
  );
  const isValid =
    hardfork === Hardfork.Osaka
      ? native.verifyCellKzgProofBatch(
          Array(128).fill(commitment),
          range(128),
          native.computeCells(blob),
          proofs,
        )
      : native.verifyBlobKzgProof(blob, commitment, proofs[0]);
  expect(isValid).toBe(true);
}

test.each([4096, 100])(
  'a fresh blob of %i elements gives what the native library does',
  (elements) => {
    const blob = freshBlob().fill(0, 32 * elements);
    const z = freshBlob().slice(0, 32);
    const lost = new Set();
    while (lost.size < 64) lost.add(randomInt(128));
    const kept = range(128).filter((i) => !lost.has(i));
    function answersOf(library) {
      const commitment = library.blobToKzgCommitment(blob);
      const { cells, proofs } = library.computeCellsAndKzgProofs(blob);
      const recovered = library.recoverCellsAndKzgProofs(
        kept,
        kept.map((i) => cells[i]),
      );
      const proof = library.computeBlobKzgProof(blob, commitment);
      return [
        commitment,
        proof,
        library.computeKzgProof(blob, z),
        cells,
        proofs,
        recovered.cells,
        recovered.proofs,
      ]
        .flat()
        .map(toHex);
    }
    expect(answersOf(module), `blob ${toHex(blob)}, z ${toHex(z)}, cells ${kept}`).toEqual(
      answersOf(native),
    );
  },
);

test('viem sends a blob transaction', async () => {
  const request = vi.fn(async ({ method }) =>
    method === 'eth_chainId' ? '0x1' : `0x${'00'.repeat(32)}`,
  );
  const account = privateKeyToAccount(privateKey);
  const client = createWalletClient({ account, chain: mainnet, transport: custom({ request }) });
  const blobs = toBlobs({ data: hex(randomBytes(999)) });
  await client.sendTransaction({ blobs, kzg, to, nonce: 0, gas: 21000n, ...fees });
  expect(calls()).toEqual(['blobToKzgCommitment', 'computeBlobKzgProof']);
  const [serialized] = request.mock.lastCall[0].params;
  expect(parseTransaction(serialized).sidecars[0].blob).toBe(blobs[0]);
  expectValid(serialized, Hardfork.Cancun);
});

function signWithEthers(fields) {
  const tx = Transaction.from({ type: 3, chainId: 1, to, gasLimit: 21000n, ...fees, ...fields });
  tx.signature = new Wallet(privateKey).signingKey.sign(tx.unsignedHash);
  return tx.serialized;
}

test('ethers makes a blob transaction', () => {
  const serialized = signWithEthers({ blobs: [freshBlob()], kzg });
  expect(calls()).toEqual(['blobToKzgCommitment', 'computeBlobKzgProof']);
  expectValid(serialized, Hardfork.Cancun);
});

test('ethers takes the proofs of cells as the manual says', () => {
  const data = freshBlob();
  const proof = concat(...module.computeCellsAndKzgProofs(data).proofs);
  const blobs = [{ data, commitment: module.blobToKzgCommitment(data), proof }];
  expectValid(signWithEthers({ blobs, blobWrapperVersion: 1 }), Hardfork.Osaka);
});

test('ox makes a blob transaction, and verifies and recovers its cells', () => {
  const blobs = Blobs.from(hex(randomBytes(999)));
  const commitments = Blobs.toCommitments(blobs, { kzg });
  const cellProofs = Blobs.toCellProofs(blobs, { kzg });
  const envelope = TxEnvelopeEip4844.from({
    chainId: 1,
    to,
    gas: 21000n,
    ...fees,
    blobVersionedHashes: Blobs.commitmentsToVersionedHashes(commitments),
    sidecars: { blobs, commitments, cellProofs },
  });
  const signature = Secp256k1.sign({
    payload: TxEnvelopeEip4844.getSignPayload(envelope),
    privateKey,
  });

  const half = range(64)
    .map((i) => blobs[0].slice(2).slice(4096 * i, 4096 * (i + 1)))
    .map((cell) => `0x${cell}`);
  const { cells, proofs } = BlobCells.recover(range(64), half, { kzg });
  expect(proofs).toEqual(cellProofs);
  const verify = (index) =>
    BlobCells.verify({
      kzg,
      commitments,
      cellIndices: [index],
      cells: [cells[99]],
      proofs: [proofs[99]],
    });
  expect([verify(99), verify(98)]).toEqual([true, false]);
  expect(calls()).toEqual([
    'blobToKzgCommitment',
    'computeCellsAndKzgProofs',
    'recoverCellsAndKzgProofs',
    'verifyCellKzgProofBatch',
  ]);
  expectValid(TxEnvelopeEip4844.serialize(envelope, { signature }), Hardfork.Osaka);
});

test.each([
  [Hardfork.Cancun, 0, ['computeBlobKzgProof', 'verifyBlobKzgProofBatch']],
  [Hardfork.Osaka, 1, ['computeCells', 'computeCellsAndKzgProofs', 'verifyCellKzgProofBatch']],
])(
  '@ethereumjs/tx makes and checks a blob transaction for %s',
  (hardfork, networkWrapperVersion, names) => {
    const sign = (fields) =>
      createBlob4844Tx(
        { to, gasLimit: 21000n, networkWrapperVersion, ...fees, ...fields },
        { common: commonOf(hardfork) },
      ).sign(fromHex(privateKey));
    const tx = sign({ blobs: [hex(freshBlob())] });
    expectValid(hex(tx.serializeNetworkWrapper()), hardfork);
    expect(calls()).toEqual(['blobToKzgCommitment', ...names]);

    const { kzgCommitments, kzgProofs } = tx;
    const forged = sign({ blobs: [hex(freshBlob())], kzgCommitments, kzgProofs });
    expect(() => expectValid(hex(forged.serializeNetworkWrapper()), hardfork)).toThrow(
      'KZG proof cannot be verified',
    );
  },
);

test("@ethereumjs/evm's precompile 0x0a agrees with pointEvaluation", async () => {
  const [blob, z] = [freshBlob(), freshBlob().slice(0, 32)];
  const commitment = native.blobToKzgCommitment(blob);
  const [proof, y] = native.computeKzgProof(blob, z);
  const input = concat(Blobs.commitmentToVersionedHash(commitment), z, y, commitment, proof);
  const evm = await createEVM({ common: commonOf(Hardfork.Cancun) });
  const run = async (data) =>
    (await evm.runCall({ to: createAddressFromBigInt(10n), data, gasLimit: 100_000n })).execResult;

  expect((await run(input)).returnValue).toEqual(module.pointEvaluation(input));
  // A y of r or more must use up the gas, as any failure does.
  const { exceptionError, executionGasUsed } = await run(input.with(64, 0xff));
  expect([exceptionError.error, executionGasUsed]).toEqual(['kzg proof invalid', 100_000n]);
  expect(kzg.verifyKzgProof.mock.results.map(({ value }) => value)).toEqual([true, false]);
});

test("hexKzg's recovery gives what its other calls do", () => {
  const library = module.hexKzg(module);
  const blob = hex(freshBlob());
  const half = library.computeCells(blob).slice(64);
  expect(library.recoverCellsAndProofs(range(128).slice(64), half)).toEqual(
    library.computeCellsAndProofs(blob),
  );
});
