// Reads what someone pasted, or says in plain words why it cannot be read.

import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { PairkitError } from 'pairkit';
import type { GroupName, Point } from 'pairkit';
import { roundMessage } from '../beacon.js';
import type { KnownScheme } from './known-schemes.js';

/** The ways to read a message, as their drop-down words them. */
export const MESSAGE_KINDS = { round: 'a drand round', text: 'text (UTF-8)', hex: 'hex' } as const;
export type MessageKind = keyof typeof MESSAGE_KINDS;

/** The form's fields, as typed. */
export interface Pasted {
  readonly publicKey: string;
  readonly signature: string;
  readonly message: string;
  readonly messageKind: MessageKind;
}

/** A reason for a verdict, as opposed to a failure of the browser. */
export class Refusal extends Error {}

const FAULTS: Readonly<Record<string, string>> = {
  INVALID_ENCODING: 'does not encode a point: its flag bits are wrong, or a number is too large',
  NOT_ON_CURVE: 'is not a point on the curve. A digit may be wrong',
  NOT_IN_SUBGROUP: 'is on the curve, but outside the group that BLS uses. A digit may be wrong',
};

/** Takes either case, `0x`, white space anywhere, and the quotes of a value copied from JSON. */
function readHex(name: string, text: string): Uint8Array {
  const digits = text
    .replace(/\s/g, '')
    .replace(/^(["'])(.*)\1,?$/, '$2')
    .replace(/^0x/i, '');
  const [stray] = /[^0-9a-f]/iu.exec(digits) ?? [];
  if (stray) {
    const shown = /\p{C}/u.test(stray) ? 'an invisible character' : `“${stray}”`;
    throw new Refusal(`The ${name} has ${shown}, which is not a hex digit.`);
  }
  if (digits.length % 2) throw new Refusal(`The ${name} has an odd number of hex digits.`);
  return hexToBytes(digits);
}

function readPoint(scheme: KnownScheme, groupName: GroupName, name: string, text: string): Point {
  const group = scheme.curve[groupName];
  const bytes = readHex(name, text);
  const { length } = group.BASE.toBytes(scheme.format);
  if (bytes.length === 0) throw new Refusal(`The ${name} is missing.`);
  if (bytes.length !== length) {
    const sizes = `has ${bytes.length} bytes, but the choice under “Scheme” needs ${length}`;
    throw new Refusal(`The ${name} ${sizes}.`);
  }
  let point: Point;
  try {
    point = group.fromBytes(bytes, scheme.format);
  } catch (error) {
    if (!(error instanceof PairkitError && error.code in FAULTS)) throw error;
    throw new Refusal(`The ${name} ${FAULTS[error.code]}.`);
  }
  if (point.is0()) throw new Refusal(`The ${name} is the point at infinity, which proves nothing.`);
  return point;
}

export function readMessage({ hash }: KnownScheme, { message, messageKind }: Pasted): Uint8Array {
  if (messageKind === 'text') return utf8ToBytes(message);
  if (messageKind === 'hex') return readHex('message', message);
  const digits = message.trim();
  if (!/^\d{1,20}$/.test(digits) || BigInt(digits) >= 2n ** 64n) {
    throw new Refusal('A round is a whole number below 2^64, written in digits only.');
  }
  return roundMessage(BigInt(digits), hash);
}

export function readPoints(
  scheme: KnownScheme,
  pasted: Pasted,
): Record<'key' | 'signature', Point> {
  const keyGroup = scheme.signatureGroup === 'G1' ? 'G2' : 'G1';
  return {
    key: readPoint(scheme, keyGroup, 'public key', pasted.publicKey),
    signature: readPoint(scheme, scheme.signatureGroup, 'signature', pasted.signature),
  };
}
