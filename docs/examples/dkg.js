// A 3-of-5 key that nobody ever holds: everyone deals a random key, and the group's is their sum.
import { minPk } from 'pairkit/bls';
import { Fr, G1 } from 'pairkit/bls12-381';

const bls = minPk.pop;
const sizes = { threshold: 3, shares: 5 };

// Step 1. Publish `commitments` and `proof` to all, and send each share to its holder in secret.
export function contribute() {
  const secretKey = bls.keyGen();
  const { shares, commitments } = bls.threshold.deal(secretKey, sizes);
  // Without this proof, the last dealer could choose a key that cancels the others.
  const proof = bls.popProve(secretKey);
  secretKey.fill(0);
  return { shares, commitments, proof };
}

// Step 2. Check what each dealer sent, and add it all up.
export function finish(id, received) {
  received.forEach(({ share, commitments, proof }, dealer) => {
    const isGood =
      commitments.length === sizes.threshold &&
      bls.popVerify(proof, commitments[0]) &&
      G1.BASE.multiply(share).equals(G1.fromBytes(bls.threshold.publicKeyOf(commitments, id)));
    if (!isGood) throw new Error(`dealer ${dealer + 1} cheated: start again without that one`);
  });
  const sumAt = (k) => G1.sum(received.map(({ commitments }) => G1.fromBytes(commitments[k])));
  return {
    id,
    secretKey: received.map(({ share }) => share).reduce(Fr.add),
    commitments: received[0].commitments.map((_, k) => sumAt(k).toBytes()),
  };
}

// All five members, played by one program.
const ids = [1, 2, 3, 4, 5];
const dealings = ids.map(contribute);
const sentTo = (id) =>
  dealings.map(({ shares, ...published }) => ({ share: shares[id - 1].secretKey, ...published }));
const members = ids.map((id) => finish(id, sentTo(id)));

// Step 3. Go on only if all members report the same commitments.
const { commitments } = members[0];
console.log(members.every((member) => `${member.commitments}` === `${commitments}`)); // true

const message = new TextEncoder().encode('Open the vault');
const parts = members.slice(2).map(({ id, secretKey }) => ({
  id,
  signature: bls.sign(message, secretKey),
}));
const signature = bls.threshold.recover(message, parts, commitments);
console.log(bls.verify(signature, message, commitments[0])); // true
