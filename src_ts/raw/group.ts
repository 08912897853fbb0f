import type { Scalar } from '../types.js';
import { GROUP_ID, MSM_MAX } from './abi.js';
import type { Address, Core } from './abi.js';
import type { Arena } from './arena.js';
import type { AnyEngine, Engine } from './engine.js';
import { forEachPiece, pieceLength } from './pieces.js';
import { putScalars } from './scalars.js';

/** A value in the core's stored form. It is never changed, and never shown to a user. */
export type Stored = Uint8Array;

/** Points in the module's memory, and where they start in their list. */
interface Piece {
  readonly at: Address;
  readonly count: number;
  readonly offset: number;
}

/** A sort of stored value on one curve. Each exists once, so identity tells them apart. */
export class Kind<E extends AnyEngine = AnyEngine> {
  readonly engine: E;
  /** As in 'bn254 G1'. */
  readonly title: string;

  constructor(engine: E, name: string) {
    this.engine = engine;
    this.title = `${engine.params.name} ${name}`;
  }
}

/**
 * G1, G2 or Fp12 on stored values, written additively. Arguments are trusted to be checked.
 *
 * The group law and the comparisons do not wipe: that would cost more than they do. What they
 * leave behind goes with the next call that wipes.
 */
export class RawGroup extends Kind<Engine> {
  readonly id: number;
  #size = 0;
  #generator?: Stored;
  #generatorTables?: Uint8Array;

  constructor(engine: Engine, group: keyof typeof GROUP_ID, name: string = group) {
    super(engine, name);
    this.id = GROUP_ID[group];
  }

  /** The length of a stored value. */
  get size(): number {
    return (this.#size ||= this.engine.core.value_size(this.id));
  }

  /** Wraps a call that writes one value to `out`, so that it returns that value. */
  #result(write: (core: Core, arena: Arena, out: Address) => void) {
    return (core: Core, arena: Arena): Stored => {
      const out = arena.allocate(this.size);
      write(core, arena, out);
      return arena.read(out, this.size);
    };
  }

  #compute(write: (core: Core, arena: Arena, out: Address) => void): Stored {
    return this.engine.run(this.#result(write));
  }

  identity(): Stored {
    return this.#compute((core, _, out) => core.identity(this.id, out));
  }

  /** G1 and G2 only. */
  generator(): Stored {
    return (this.#generator ??= this.#compute((core, _, out) => core.generator(this.id, out)));
  }

  isIdentity(a: Stored): boolean {
    return this.engine.run((core, arena) => core.is_identity(this.id, arena.put(a)) !== 0);
  }

  equals(a: Stored, b: Stored): boolean {
    return this.engine.run((core, arena) => core.equals(this.id, arena.put(a), arena.put(b)) !== 0);
  }

  #groupLaw(name: 'add' | 'subtract' | 'negate' | 'double', a: Stored, b?: Stored): Stored {
    return this.engine.run((core, arena) => {
      const at = arena.put(a);
      core[name](this.id, at, at, b ? arena.put(b) : 0);
      return arena.readPooled(at, this.size);
    });
  }

  /** Also right outside the subgroup. */
  add(a: Stored, b: Stored): Stored {
    return this.#groupLaw('add', a, b);
  }

  subtract(a: Stored, b: Stored): Stored {
    return this.#groupLaw('subtract', a, b);
  }

  negate(a: Stored): Stored {
    return this.#groupLaw('negate', a);
  }

  double(a: Stored): Stored {
    return this.#groupLaw('double', a);
  }

  /** Its tables are made on first use, in about the time of one multiplication. */
  #multiplyGenerator(generator: Stored, scalar: Scalar): Stored {
    const { engine, id } = this;
    const tables = (this.#generatorTables ??= engine.run((core, arena) => {
      const at = arena.allocate(core.tables_size());
      core.make_tables(id, at, arena.put(generator));
      return arena.read(at, core.tables_size());
    }));
    return engine.runAndWipe(
      this.#result((core, arena, out) =>
        core.multiply_by_tables(id, out, arena.put(tables), putScalars(engine, arena, [scalar])),
      ),
    );
  }

  multiply(a: Stored, scalar: Scalar): Stored {
    if (a === this.#generator) return this.#multiplyGenerator(a, scalar);
    return this.engine.runAndWipe(
      this.#result((core, arena, out) =>
        core.multiply(this.id, out, arena.put(a), putScalars(this.engine, arena, [scalar])),
      ),
    );
  }

  multiplyVartime(a: Stored, scalar: Scalar): Stored {
    return this.#compute((core, arena, out) =>
      core.multiply_vartime(this.id, out, arena.put(a), putScalars(this.engine, arena, [scalar])),
    );
  }

  /** A call that adds up what `partialSum` writes to `out` for each piece of `points`. */
  #sumOfPieces(
    points: readonly Stored[],
    length: number,
    partialSum: (core: Core, arena: Arena, out: Address, piece: Piece) => void,
  ) {
    return this.#result((core, arena, total) => {
      if (points.length === 0) core.identity(this.id, total);
      const top = arena.top;
      forEachPiece(points, length, (piece, offset) => {
        const out = offset === 0 ? total : arena.allocate(this.size);
        const at = arena.putList(piece, this.size);
        partialSum(core, arena, out, { at, count: piece.length, offset });
        if (offset > 0) core.add(this.id, total, total, out);
        arena.top = top;
      });
    });
  }

  /** G1 and G2 only. */
  sum(points: readonly Stored[]): Stored {
    if (points.length === 1) return points[0];
    return this.engine.run(
      this.#sumOfPieces(points, pieceLength(this.size), (core, _, out, { at, count }) =>
        core.sum(this.id, out, at, count),
      ),
    );
  }

  /** G1 and G2 only. Requires lists of equal length. */
  msmVartime(points: readonly Stored[], scalars: readonly Scalar[]): Stored {
    return this.engine.run(
      this.#sumOfPieces(points, MSM_MAX, (core, arena, out, { at, count, offset }) => {
        const weights = putScalars(this.engine, arena, scalars.slice(offset, offset + count));
        const workspace = arena.allocate(core.msm_workspace_size(this.id, count));
        core.msm_vartime(this.id, out, at, weights, count, workspace);
      }),
    );
  }

  /** As `msmVartime`, in constant time. */
  msmSecret(points: readonly Stored[], scalars: readonly Scalar[]): Stored {
    const length = pieceLength(this.size + this.engine.scalarSize);
    return this.engine.runAndWipe(
      this.#sumOfPieces(points, length, (core, arena, out, { at, count, offset }) => {
        const weights = putScalars(this.engine, arena, scalars.slice(offset, offset + count));
        const workspace = arena.allocate(core.msm_secret_workspace_size(this.id));
        core.msm_secret(this.id, out, at, weights, count, workspace);
      }),
    );
  }
}
