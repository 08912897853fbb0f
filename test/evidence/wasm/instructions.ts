// For each instruction, how long it is and which of its operands can show in its timing.
// An opcode after a prefix is written as prefix * 0x1000 + its number.

import { Reader } from './binary.js';

const [MISC, SIMD] = [0xfc000, 0xfd000];
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const simd = (first, last = first) => span(SIMD + first, SIMD + last);
const byOpcode = (rows) =>
  new Map(rows.flatMap(([opcodes, value]) => opcodes.map((opcode) => [opcode, value])));

const skip =
  (integers, bytes = 0) =>
  (reader) => {
    for (let i = 0; i < integers; i++) reader.integer();
    reader.take(bytes);
  };

/** Later rows override earlier ones. An opcode that is missing here stops the rewriting. */
const IMMEDIATES = byOpcode([
  [[0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b, ...span(0x45, 0xc4)], skip(0)],
  [[...span(MISC, MISC + 7), ...simd(14, 0x113)], skip(0)],
  [[...span(0x02, 0x04), 0x0c, 0x0d, 0x10, ...span(0x20, 0x24)], skip(1)],
  [[0x3f, 0x41, 0x42, MISC + 11], skip(1)],
  [[0x11, ...span(0x28, 0x3e), MISC + 10, ...simd(0, 11), ...simd(92, 93)], skip(2)],
  [[0x0e], (reader) => skip(reader.integer() + 1)(reader)],
  [[0x43], skip(0, 4)],
  [[0x44], skip(0, 8)],
  [simd(12, 13), skip(0, 16)],
  [simd(21, 34), skip(0, 1)],
  [simd(84, 91), skip(2, 1)],
]);

const shows = (kind, ...types) => ({ kind, types, shown: types.length });
const accesses = (valueType) => ({ kind: 'addresses', types: ['i32', valueType], shown: 1 });

/** `types` are the operands on top of the stack, of which the first `shown` must be public. */
const OBSERVATIONS = byOpcode([
  // if, br_if, br_table and call_indirect
  [[0x04, 0x0d, 0x0e, 0x11], shows('branches', 'i32')],
  // V8 compiles a select of floats or vectors to a jump, and no engine promises otherwise for
  // integers, so every select counts.
  [[0x1b], shows('selects', 'i32')],
  [[...span(0x28, 0x35), ...simd(0, 10), ...simd(92, 93)], shows('addresses', 'i32')],
  [[0x36, 0x3a, 0x3b], accesses('i32')],
  [[0x37, 0x3c, 0x3d, 0x3e], accesses('i64')],
  [[0x38], accesses('f32')],
  [[0x39], accesses('f64')],
  [[...simd(11), ...simd(84, 91)], accesses('v128')],
  // memory.copy and memory.fill
  [[MISC + 10, MISC + 11], shows('addresses', 'i32', 'i32', 'i32')],
  // Division and square roots take a time that depends on the operands. On x86-64, so do scalar
  // min and max, and conversions of unsigned 64-bit integers, which become branches.
  [span(0x6d, 0x70), shows('operands', 'i32', 'i32')],
  [span(0x7f, 0x82), shows('operands', 'i64', 'i64')],
  [span(0x95, 0x97), shows('operands', 'f32', 'f32')],
  [span(0xa3, 0xa5), shows('operands', 'f64', 'f64')],
  [[...simd(231), ...simd(243)], shows('operands', 'v128', 'v128')],
  [[0xb5, 0xba], shows('operands', 'i64')],
  [[0x91, 0xaf, MISC + 5], shows('operands', 'f32')],
  [[0x9f, 0xb1, MISC + 7], shows('operands', 'f64')],
  [[...simd(227), ...simd(239)], shows('operands', 'v128')],
]);

/** Each instruction of a function: its `bytes`, and its `observation` if it has one. */
export function* instructionsOf(code) {
  const reader = new Reader(code);
  while (!reader.isDone) {
    const start = reader.at;
    const first = reader.byte();
    const opcode = first < 0xfc ? first : first * 0x1000 + reader.integer();
    if (!IMMEDIATES.has(opcode)) throw new Error(`unknown opcode 0x${opcode.toString(16)}`);
    IMMEDIATES.get(opcode)(reader);
    yield { bytes: code.slice(start, reader.at), observation: OBSERVATIONS.get(opcode) };
  }
}
