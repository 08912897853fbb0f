// The typed face of a group and its pairing values: a subgroup, or a whole Jacobian.

import { checkChoice, checkOptions } from '../checks.js';
import { createExpander } from '../expand-message.js';
import { parseHex } from '../hex.js';
import { instanceTest, unwrap } from '../typed/value.js';
import { TARGET } from './abi.js';
import type { InsecureEngine } from './abi.js';
import { InsecureGroup } from './raw-group.js';
import type { ElementGroup, PairingValueGroup, SymmetricPairing } from './types.js';
import { Element, FORMATS, PairingValue } from './values.js';

export const GENERATOR_MESSAGE = /* @__PURE__ */ Uint8Array.from('generator', (letter) =>
  letter.charCodeAt(0),
);

export interface Groups<S extends string> {
  readonly points: InsecureGroup;
  /** What every setting offers. */
  readonly common: SymmetricPairing<S>;
  pairWith(loop: 'usual' | 'short'): SymmetricPairing<S>['pairing'];
  hashTo(target: keyof typeof TARGET): SymmetricPairing<S>['hashToGroup'];
}

export function defineGroups<S extends string>(
  engine: InsecureEngine,
  order: bigint,
  prefix = '',
): Groups<S> {
  const points = new InsecureGroup(engine, 'G', `${prefix}G`, order);
  const units = new InsecureGroup(engine, 'GT', `${prefix}GT`, order);

  const pairWith: Groups<S>['pairWith'] = (loop) => (p, q) => {
    const [first, second] = [unwrap(points, p, 'p'), unwrap(points, q, 'q')];
    const stored = units.compute((core, arena, out) =>
      core.pairing(out, arena.put(first), arena.put(second), 1, Number(loop === 'short')),
    );
    return new PairingValue(units, stored);
  };

  const hashTo: Groups<S>['hashTo'] =
    (target) =>
    (message, options = {}) => {
      const { DST = engine.params.name, hash, expand } = checkOptions(options);
      const stored = points.hash(message, createExpander({ DST, hash, expand }), (core, state) =>
        core.hash_start(state, TARGET[target]),
      );
      return new Element(points, stored);
    };
  const hashToGroup = hashTo('subgroup');

  let base: Element<S> | undefined;
  const G: ElementGroup<S> = Object.freeze<ElementGroup<S>>({
    get BASE() {
      return (base ??= hashToGroup(GENERATOR_MESSAGE));
    },
    get ZERO() {
      return new Element<S>(points, points.identity());
    },
    fromBytes(bytes, format) {
      const formats = format === undefined ? FORMATS : [checkChoice(format, 'format', FORMATS)];
      return new Element(points, points.decode(bytes, formats));
    },
    fromHex: (hex, format) => G.fromBytes(parseHex(hex), format),
    [Symbol.hasInstance]: instanceTest<Element<S>>(points),
  });

  const GT: PairingValueGroup<S> = Object.freeze<PairingValueGroup<S>>({
    get ONE() {
      return new PairingValue<S>(units, units.identity());
    },
    fromBytes: (bytes) => new PairingValue(units, units.decode(bytes, ['uncompressed'])),
    fromHex: (hex) => GT.fromBytes(parseHex(hex)),
    [Symbol.hasInstance]: instanceTest<PairingValue<S>>(units),
  });

  const common = { order, G, GT, hashToGroup, pairing: pairWith('usual') };
  return { points, common, pairWith, hashTo };
}
