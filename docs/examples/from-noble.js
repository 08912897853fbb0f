import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { minPk } from 'pairkit/bls';
import { G1, G2, GT, pairing } from 'pairkit/bls12-381';

// Keys and signatures carry over as bytes. noble's default tag is that of the basic scheme.
const bls = noble.longSignatures;
const { secretKey, publicKey } = bls.keygen();
const message = new TextEncoder().encode('hello');
const signature = bls.sign(bls.hash(message), secretKey).toBytes();
console.log(minPk.basic.verify(signature, message, publicKey.toBytes())); // true
const ours = minPk.basic.sign(message, secretKey);
console.log(bls.verify(ours, bls.hash(message), publicKey)); // true

// Points carry over as bytes or as coordinates, and pairings have the same value and bytes.
const [P, Q] = [noble.G1.Point.BASE.multiply(5n), noble.G2.Point.BASE.multiply(7n)];
const value = GT.fromBytes(noble.fields.Fp12.toBytes(noble.pairing(P, Q)));
console.log(pairing(G1.fromBytes(P.toBytes()), G2.fromAffine(Q.toAffine())).equals(value)); // true
