import {
  blsVerify as sdkVerify,
  Cbor,
  Certificate,
  IC_STATE_ROOT_DOMAIN_SEPARATOR,
  NodeType,
  reconstruct,
  wrapDER,
  BLS12_381_G2_OID,
} from '@icp-sdk/core/agent';
import { lebEncode } from '@icp-sdk/core/candid';
import { Principal } from '@icp-sdk/core/principal';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { expect, test, vi } from 'vitest';
import { ascii, concat, toBigEndian } from '../../helpers/data.js';
import { importExample } from '../../helpers/examples.js';
import { example } from '../helpers/project.js';

const { blsVerify, readCertificate } = await importExample(example('icp'));
const canisterId = Principal.fromText('aaaaa-aa');
const noble = bls12_381.shortSignatures;
const [secretKey, otherKey] = [1234n, 5678n].map((scalar) => toBigEndian(scalar, 32));
const rootKey = wrapDER(noble.getPublicKey(secretKey).toBytes(), BLS12_381_G2_OID);

/** A certificate of the current time, as a replica would sign it. */
async function certify(key) {
  const time = lebEncode(BigInt(Date.now()) * 1_000_000n);
  const tree = [NodeType.Labeled, ascii('time'), [NodeType.Leaf, time]];
  const message = concat(IC_STATE_ROOT_DOMAIN_SEPARATOR, await reconstruct(tree));
  return Cbor.encode({ tree, signature: noble.sign(noble.hash(message), key).toBytes() });
}

test('the example reads a genuine certificate and rejects a forged one', async () => {
  const certificate = await readCertificate(await certify(secretKey), rootKey, canisterId);
  expect(certificate.lookup_path(['time']).status).toBe('Found');
  await expect(readCertificate(await certify(otherKey), rootKey, canisterId)).rejects.toThrow(
    'Invalid signature',
  );
});

test('the SDK calls the option, with arguments that its default accepts too', async () => {
  const spy = vi.fn(blsVerify);
  const certificate = await certify(secretKey);
  await Certificate.create({ certificate, rootKey, principal: { canisterId }, blsVerify: spy });
  expect(spy.mock.results).toEqual([{ type: 'return', value: true }]);
  expect(sdkVerify(...spy.mock.calls[0])).toBe(true);
});
