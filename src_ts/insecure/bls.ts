// Argument checks and tags around the core's one signature code.

import { asBytes, checkBytes, checkMessage, wrongType } from '../checks.js';
import { isInvalidData, PairkitError } from '../errors.js';
import { createExpander } from '../expand-message.js';
import { bytesToIntegers, integersToBytes } from '../integers.js';
import { secureRandomBytes } from '../random.js';
import type { Stored } from '../raw/group.js';
import { tryUnwrap } from '../typed/value.js';
import type { Bytes } from '../types.js';
import { VARIANT } from './abi.js';
import { GENERATOR_MESSAGE } from './groups.js';
import type { InsecureGroup } from './raw-group.js';
import type { InsecureBls } from './types.js';

const MIN_IKM_BYTES = 32;

/** Checks the type now, and decodes later: a wrong type must throw even beside bad data. */
function reader(group: InsecureGroup, value: unknown, name: string): () => Stored {
  const bytes = asBytes(value);
  if (bytes) return () => group.decode(bytes, ['compressed']);
  const stored = tryUnwrap(group, value);
  if (!stored) throw wrongType(name, `Uint8Array or ${group.title}`, value);
  return () => stored;
}

export function defineBls<S extends string>(
  group: InsecureGroup,
  variantName: keyof typeof VARIANT,
): InsecureBls<S> {
  const { params, scalarSize } = group.engine;
  const variant = VARIANT[variantName];
  const tag = `${variantName}-${params.name}`;
  const hash = (message: unknown, DST: string, ofGenerator: number): Stored =>
    group.hash(message, createExpander({ DST }), (core, state) =>
      core.bls_hash_start(state, variant, ofGenerator),
    );
  let knownGenerator: Stored | undefined;
  const generator = (): Stored => (knownGenerator ??= hash(GENERATOR_MESSAGE, params.name, 1));

  function applyKey(point: Stored, secretKey: unknown): Bytes {
    const key = checkBytes(secretKey, 'secretKey');
    const multiple = group.compute((core, arena, out) => {
      const fits = key.length === scalarSize;
      if (fits && core.bls_apply_key(out, variant, arena.put(point), arena.put(key))) return;
      const message = `secretKey: expected ${scalarSize} big-endian bytes, from 1 to r - 1`;
      throw new PairkitError('INVALID_ARGUMENT', message);
    });
    return group.encode(multiple, 'compressed');
  }

  return Object.freeze<InsecureBls<S>>({
    keyGen(ikm = secureRandomBytes(scalarSize)) {
      const seed = checkMessage(ikm, 'ikm');
      if (seed.length < MIN_IKM_BYTES) {
        throw new PairkitError('INVALID_ARGUMENT', `ikm: expected at least ${MIN_IKM_BYTES} bytes`);
      }
      const wide = new Uint8Array(scalarSize + 16);
      createExpander({ DST: `KEYGEN-${tag}` })(seed, wide);
      const [uniform] = bytesToIntegers(wide, wide.length);
      return integersToBytes([1n + (uniform % (params.r - 1n))], scalarSize);
    },
    getPublicKey: (secretKey) => applyKey(generator(), secretKey),
    sign: (message, secretKey) => applyKey(hash(message, tag, 0), secretKey),
    verify(signature, message, publicKey) {
      const readSignature = reader(group, signature, 'signature');
      const readKey = reader(group, publicKey, 'publicKey');
      const hashed = hash(message, tag, 0);
      try {
        const points = [generator(), readSignature(), hashed, readKey()];
        return group.engine.run((core, arena) => {
          const [p, s, q, x] = points.map((point) => arena.put(point));
          return core.bls_verify(p, s, q, x) !== 0;
        });
      } catch (error) {
        if (isInvalidData(error)) return false;
        throw error;
      }
    },
  });
}
