// A tour in the terminal: signs, aggregates, verifies, checks a real beacon, commits to a blob
// and times a pairing.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { minPk, minSig } from 'pairkit/bls';
import { backend, G1, G2, pairing } from 'pairkit/bls12-381';
import * as kzg from 'pairkit/kzg';
import { BEACON, roundMessage } from './beacon.js';

function report(question: string, answer: boolean, expected: boolean): void {
  console.log(`  ${question.padEnd(44)}${answer}`);
  if (answer !== expected) process.exitCode = 1;
}

function reportTime(name: string, call: () => unknown): void {
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  console.log(`  ${name.padEnd(44)}${Math.min(...times).toFixed(2)} ms`);
}

const abridge = (bytes: Uint8Array): string =>
  `${bytesToHex(bytes.subarray(0, 12))}... (${bytes.length} bytes)`;

const bls = minPk.pop;
const [text, forgery] = ['Pay Bob 10 coins', 'Pay Rob 10 coins'];
const message = utf8ToBytes(text);
const secretKeys = [bls.keyGen(), bls.keyGen(), bls.keyGen()];
const keys = secretKeys.map((secretKey) => bls.getPublicKey(secretKey));
const signatures = secretKeys.map((secretKey) => bls.sign(message, secretKey));
const verifyFirst = (bytes: Uint8Array): boolean => bls.verify(signatures[0], bytes, keys[0]);

console.log(`A new key signs "${text}" on BLS12-381: ${abridge(signatures[0])}`);
report('Does it verify?', verifyFirst(message), true);
report(`And for "${forgery}"?`, verifyFirst(utf8ToBytes(forgery)), false);

const aggregate = bls.aggregateSignatures(signatures);
console.log(`\nThree signatures aggregate into one: ${abridge(aggregate)}`);
report('Did all three sign?', bls.fastAggregateVerify(aggregate, message, keys), true);

const beacon = hexToBytes(BEACON.signature);
console.log(`\nA real beacon of the drand network: ${abridge(beacon)}`);
for (const round of [BEACON.round, BEACON.round + 1n]) {
  const holds = minSig.basic.verify(
    beacon,
    roundMessage(round, sha256),
    hexToBytes(BEACON.publicKey),
  );
  report(`Is it the signature of round ${round}?`, holds, round === BEACON.round);
}

const blob = new Uint8Array(kzg.BYTES_PER_BLOB);
// A field element's first byte stays 0, which keeps it below the modulus.
blob.set(message, 1);
const commitment = kzg.blobToKzgCommitment(blob);
const proof = kzg.computeBlobKzgProof(blob, commitment);
console.log(`\nThe commitment to an Ethereum blob with that text: ${abridge(commitment)}`);
report('Does the blob verify?', kzg.verifyBlobKzgProof(blob, commitment, proof), true);
blob.set(utf8ToBytes(forgery), 1);
report(`And with "${forgery}"?`, kzg.verifyBlobKzgProof(blob, commitment, proof), false);

console.log(`\nBest times on the ${backend()} module:`);
reportTime('One pairing', () => pairing(G1.BASE, G2.BASE));
reportTime('One verification, from bytes', () => verifyFirst(message));
