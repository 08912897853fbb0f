import { Bls, Engine } from 'ox';
import { createBls, minPk } from 'pairkit/bls';
import * as curve from 'pairkit/bls12-381';

/** Without a tag, ox means that of the basic scheme. */
function scheme(signatureGroup, dst) {
  const DST = dst ?? `BLS_SIG_BLS12381${signatureGroup}_XMD:SHA-256_SSWU_RO_NUL_`;
  return createBls(curve, { signatureGroup, scheme: 'basic', DST });
}

/** The `Bls` slot of ox's engine. */
export const engine = {
  aggregate: (points, group) => curve[group].sum(curve[group].fromBytesMany(points)).toBytes(),
  getPublicKey: (key, group) => scheme(group === 'G1' ? 'G2' : 'G1').getPublicKey(key),
  randomSecretKey: () => minPk.basic.keyGen(),
  sign: (payload, key, { group, dst }) => scheme(group, dst).sign(payload, key),
  verify: (signature, payload, publicKey, { signatureGroup, dst }) =>
    scheme(signatureGroup, dst).verify(signature, payload, publicKey),
};

Engine.set({ Bls: engine });

const { privateKey, publicKey } = Bls.createKeyPair();
const signature = Bls.sign({ payload: '0xcafe', privateKey });
console.log(Bls.verify({ payload: '0xcafe', publicKey, signature })); // true
