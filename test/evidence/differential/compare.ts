import { createHash } from 'node:crypto';
import { BACKENDS } from '../../../src_ts/backends.js';
import { toHex } from '../../helpers/data.js';
import { createRandom } from '../helpers/random.js';
import { loadCurve } from '../helpers/subject.js';
import { EXPLANATIONS, REFUSED } from './explanations.js';
import { askPairkit, askPeers } from './libraries.js';
import { createQuestions } from './questions.js';

/** The curves that a peer knows, each with its share of the inputs. */
export const SHARES = { 'bls12-381': 0.6, bn254: 0.3, bn254n: 0.1 };

function describeInput(input) {
  return JSON.stringify(input, (_, value) => {
    if (value instanceof Uint8Array) return toHex(value);
    return typeof value === 'bigint' ? `${value}` : (value.toHex?.() ?? value);
  });
}

/** A peer may refuse with any error. From pairkit, any but its own is a crash. */
function answer(library, ask, input, isRefusal = () => true) {
  try {
    return library[ask](input);
  } catch (error) {
    if (isRefusal(error)) return REFUSED;
    throw error;
  }
}

/**
 * Puts `count` different inputs to pairkit, on either module, and to its peers. Gives counts by
 * label, and the disagreements that have no explanation. `alter` plants a fault in the modules.
 */
export async function compare(name, count, seed, alter) {
  const random = createRandom(`${name} ${seed}`);
  const curve = await loadCurve(name, BACKENDS[0]);
  const subjects = [];
  for (const backend of BACKENDS) {
    subjects.push(await askPairkit(await loadCurve(name, backend, alter)));
  }
  const peers = await askPeers(curve);
  const questions = createQuestions(curve, random);
  const [counts, unexplained, seen] = [{}, [], new Set()];
  const tally = (label) => (counts[label] = (counts[label] ?? 0) + 1);

  while (seen.size < count) {
    const { ask, make, peers: oneIn } = random.pickWeighted(questions);
    const input = make();
    const text = `${ask} ${describeInput(input)}`;
    const digest = createHash('sha1').update(text).digest().readUIntBE(0, 6);
    if (seen.has(digest)) continue;
    seen.add(digest);

    const subject = random.pick(subjects);
    const ours = answer(subject, ask, input, (error) => error.name === 'PairkitError');
    tally(`${ask}: ${ours === REFUSED || ours === 'false' ? 'refused' : 'answered'}`);
    for (const peer of peers) {
      if (!oneIn[peer.name] || random.below(oneIn[peer.name])) continue;
      tally(`compared with ${peer.name}`);
      const theirs = answer(peer, ask, input);
      if (theirs === ours) continue;
      const known = EXPLANATIONS.find(
        (kind) =>
          kind.peer === peer.name &&
          kind.ask === ask &&
          kind.fits({ ...input, ours, theirs, params: curve.params }),
      );
      if (known) tally(`explained: ${peer.name} ${known.reason}`);
      else
        unexplained.push(`${name} ${text}\n  ${subject.name}: ${ours}\n  ${peer.name}: ${theirs}`);
    }
    // blst frees its objects between turns of the event loop.
    if (seen.size % 1000 === 0) await new Promise(setImmediate);
  }
  return { counts, unexplained };
}
