// Just enough of WebAssembly's binary format to add to a module and to rewrite its functions.

export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const SECTION = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };

/** LEB128 of an integer that is not negative. It is right both as a signed and an unsigned one. */
export function leb(value) {
  const low = Number(BigInt(value) & 127n);
  return value < 64 ? [low] : [low | 128, ...leb(BigInt(value) >> 7n)];
}

const sized = (bytes) => leb(bytes.length).concat(bytes);

export class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  take(length) {
    return this.bytes.slice(this.at, (this.at += length));
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** Exact up to 2^53; larger ones are only ever skipped. */
  integer() {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.integer();
  }

  sized() {
    return this.take(this.integer());
  }

  list(readItem) {
    return Array.from({ length: this.integer() }, readItem);
  }
}

/** The instructions that the evidence inserts, as arrays of bytes. */
export const op = {
  localGet: (index) => [0x20, ...leb(index)],
  localSet: (index) => [0x21, ...leb(index)],
  globalGet: (index) => [0x23, ...leb(index)],
  globalSet: (index) => [0x24, ...leb(index)],
  call: (index) => [0x10, ...leb(index)],
  i32: (value) => [0x41, ...leb(value)],
  i64: (value) => [0x42, ...leb(value)],
  f64: (value) => [0x44, ...new Uint8Array(Float64Array.of(value).buffer)],
  v128Zero: [0xfd, 12, ...Array(16).fill(0)],
  if: (...body) => [0x04, 0x40, ...body.flat(), 0x0b],
  block: (...body) => [0x02, 0x40, ...body.flat(), 0x0b],
  brIf: [0x0d, 0],
  brTable: [0x0e, 1, 0, 0],
  return: [0x0f],
  drop: [0x1a],
  select: [0x1b],
  load8: (offset = 0) => [0x2d, 0, ...leb(offset)],
  store8: (offset = 0) => [0x3a, 0, ...leb(offset)],
  v128Load: [0xfd, 0, 0, 0],
  fill: [0xfc, 11, 0],
  eq: [0x46],
  greater: [0x4b],
  add: [0x6a],
  divide: [0x6e],
  and: [0x71],
  i64Multiply: [0x7e],
  i64Xor: [0x85],
  i64Rotate: [0x89],
};

const ZEROS = {
  i32: op.i32(0),
  i64: op.i64(0),
  f32: [0x43, 0, 0, 0, 0],
  f64: op.f64(0),
  v128: op.v128Zero,
};

/** Additions go last, so that every index in the module keeps its meaning. */
export class EditableModule {
  #header;
  #sections = [];
  /** For each function, its `locals` and its `code`, as arrays of bytes. */
  functions;

  constructor(bytes) {
    const reader = new Reader([...bytes]);
    this.#header = reader.take(8);
    while (!reader.isDone) this.#sections.push({ id: reader.byte(), body: reader.sized() });
    if (this.#section('import')) throw new Error('imports would shift the function indexes');
    const code = new Reader(this.#section('code').body);
    this.functions = code.list(() => {
      const body = new Reader(code.sized());
      body.list(() => [body.integer(), body.byte()]);
      return { locals: body.bytes.slice(0, body.at), code: body.bytes.slice(body.at) };
    });
  }

  #section(name) {
    return this.#sections.find(({ id }) => id === SECTION[name]);
  }

  /** Gives the new entry's index. */
  #append(name, entry) {
    const section = this.#section(name);
    const reader = new Reader(section.body);
    const count = reader.integer();
    section.body = [...leb(count + 1), ...section.body.slice(reader.at), ...entry];
    return count;
  }

  addGlobal(type, exportName) {
    const index = this.#append('global', [TYPE[type], 1, ...ZEROS[type], 0x0b]);
    if (exportName)
      this.#append('export', [...sized([...Buffer.from(exportName)]), 3, ...leb(index)]);
    return index;
  }

  /** A function of one argument, without a result. */
  addProcedure(type, code) {
    this.functions.push({ locals: [0], code: [...code.flat(), 0x0b] });
    return this.#append('function', leb(this.#append('type', [0x60, 1, TYPE[type], 0])));
  }

  exportedFunction(wanted) {
    const reader = new Reader(this.#section('export').body);
    const entries = reader.list(() => [reader.sized(), reader.byte(), reader.integer()]);
    return this.functions[entries.find(([name]) => `${Buffer.from(name)}` === wanted)[2]];
  }

  toBytes() {
    const bodies = this.functions.map(({ locals, code }) => sized(locals.concat(code)));
    this.#section('code').body = leb(bodies.length).concat(...bodies);
    const sections = this.#sections.map(({ id, body }) => [id].concat(sized(body)));
    return Uint8Array.from(this.#header.concat(...sections));
  }
}

/**
 * Gives a function that plants a fault in a module's bytes: instructions at the start of an export.
 * `code` lists them, or makes that list from the module.
 */
export function plant(exportName, code) {
  return (bytes) => {
    const module = new EditableModule(bytes);
    const target = module.exportedFunction(exportName);
    target.code = [...(Array.isArray(code) ? code : code(module)).flat(), ...target.code];
    return module.toBytes();
  };
}
