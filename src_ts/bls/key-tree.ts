// Ethereum's tree of keys (EIP-2333), and the paths that name them (EIP-2334).

import { wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import type { Engine } from '../raw/engine.js';
import { checkKeyMaterial, withSecrets } from '../raw/secrets.js';
import type { Bytes } from '../types.js';
import { lamportPublicKey } from './lamport.js';
import { keyFromMaterial } from './secret-keys.js';

const MAX_DEPTH = 255;
const MAX_PATH_LENGTH = 4096;

function parseIndex(part: string, position: number): number {
  if (/^\d+$/.test(part) && Number(part) < 2 ** 32) return Number(part);
  const reason = /^\d+['’hH]$/.test(part)
    ? 'has the hardening mark of BIP-32, which EIP-2333 does not use'
    : 'is not a decimal number from 0 to 2^32 - 1';
  const message = `path: ${JSON.stringify(part.slice(0, 24))} ${reason}`;
  throw new PairkitError('INVALID_ARGUMENT', message, { index: position });
}

/** White space may surround each part, as it does in EIP-2334's own text. */
function parsePath(path: unknown): number[] {
  if (typeof path !== 'string') throw wrongType('path', 'string', path);
  if (path.length > MAX_PATH_LENGTH) {
    throw new PairkitError('TOO_LARGE', `path: the limit is ${MAX_PATH_LENGTH} characters`);
  }
  const [root, ...parts] = path.split('/').map((part) => part.trim());
  if (root.toLowerCase() !== 'm') {
    // Not quoted: text that is no path may be a seed phrase in the wrong place.
    const message = 'path: the first part must be "m", as in m/12381/3600/0/0/0';
    throw new PairkitError('INVALID_ARGUMENT', message, { index: 0 });
  }
  if (parts.length > MAX_DEPTH) {
    throw new PairkitError('TOO_LARGE', `path: the limit is ${MAX_DEPTH} indexes`);
  }
  return parts.map((part, i) => parseIndex(part, i + 1));
}

export function deriveAlongPath(engine: Engine, seed: unknown, path: unknown): Bytes {
  const material = checkKeyMaterial(seed, 'seed');
  const indexes = parsePath(path);
  return withSecrets((secret) =>
    indexes.reduce(
      (parent, index) => keyFromMaterial(engine, secret(lamportPublicKey(secret(parent), index))),
      keyFromMaterial(engine, material),
    ),
  );
}
