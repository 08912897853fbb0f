// Makes a module keep a running hash of all that its timing can depend on.

import { EditableModule, op, TYPE } from './binary.js';
import { instructionsOf } from './instructions.js';

const KINDS = ['branches', 'selects', 'addresses', 'operands'];

/** For each type, the ways to turn a value into 64-bit words that hold all of its bits. */
const WORDS = {
  i32: [[0xad]],
  i64: [[]],
  f32: [[0xbc, 0xad]],
  f64: [[0xbd]],
  v128: [0, 1].map((lane) => [0xfd, 29, lane]),
};

/** A step permutes the hashes and the words, so no single difference can vanish. */
function addRecorder(module, kind) {
  const hash = module.addGlobal('i64', kind);
  return module.addProcedure('i64', [
    ...[op.globalGet(hash), op.localGet(0), op.i64Xor],
    ...[op.i64(0x5851f42d4c957f2dn), op.i64Multiply, op.i64(29), op.i64Rotate],
    op.globalSet(hash),
  ]);
}

export function instrument(bytes) {
  const module = new EditableModule(bytes);
  const originals = [...module.functions];
  const recorders = Object.fromEntries(KINDS.map((kind) => [kind, addRecorder(module, kind)]));
  const spare = Object.fromEntries(
    Object.keys(TYPE).map((type) => [type, [0, 1, 2].map(() => module.addGlobal(type))]),
  );

  // Takes the operands off the stack, records those that show, and puts them back.
  function record({ kind, types, shown }) {
    const slots = types.map((type, i) => spare[type][i]);
    const records = types
      .slice(0, shown)
      .flatMap((type, i) =>
        WORDS[type].map((word) => [
          ...op.globalGet(slots[i]),
          ...word,
          ...op.call(recorders[kind]),
        ]),
      );
    return [...slots.map(op.globalSet).reverse(), ...records, ...slots.map(op.globalGet)].flat();
  }

  const prologues = new Map();
  for (const each of originals) {
    const code = [];
    for (const { bytes, observation } of instructionsOf(each.code)) {
      if (observation && !prologues.has(observation))
        prologues.set(observation, record(observation));
      code.push(...(prologues.get(observation) ?? []), ...bytes);
    }
    each.code = code;
  }
  return module.toBytes();
}

/** The hashes, by kind, of what an instrumented instance does during `call`. */
export function traceOf(exports, call) {
  for (const kind of KINDS) exports[kind].value = 1n;
  call();
  return Object.fromEntries(KINDS.map((kind) => [kind, exports[kind].value]));
}
