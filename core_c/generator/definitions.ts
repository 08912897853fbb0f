// What defines each curve. Every other constant is derived from these.
import type { Fp2 } from './algebra.ts';

/** The curve y^2 = x^3 + a x + b that RFC 9380's SSWU maps to, and its isogeny onto ours. */
export interface IsogenousCurve {
  a: Fp2;
  b: Fp2;
  z: Fp2;
  /** The isogeny's degree, with the sign that the RFC's y-map has relative to Velu's. */
  signedDegree: bigint;
  /** The x of a point that generates the kernel. */
  kernelX: Fp2;
}

export interface CurveDefinition {
  name: string;
  family: 'bn' | 'bls12';
  u: bigint;
  b: bigint;
  /** The real part of xi; its imaginary part is 1. */
  xi: bigint;
  twist: 'D' | 'M';
  g1: [bigint, bigint];
  /** A point of the twist. With `clearG2`, the generator is its multiple by the cofactor. */
  g2: [Fp2, Fp2];
  clearG2?: boolean;
  /** Estimate by Guillevic and Singh, ePrint 2019/885. */
  securityBits: number;
  /** The final exponent is exactly (p^12 - 1)/r, not the family's usual multiple of it. */
  exactExponent?: boolean;
  /** arkworks has the curve, and so its formats exist. */
  arkworks?: boolean;
  /** For a curve with lists: the generator modulo r whose powers are the roots of its FFTs. */
  scalarGenerator?: bigint;
  sswu?: [IsogenousCurve, IsogenousCurve];
}

/** A curve of Pereira, Simplicio, Naehrig and Barreto (ePrint 2010/429), where b = c^4 + 1. */
function friendlyBn(name: string, u: bigint, c: bigint, securityBits: number): CurveDefinition {
  const g2: [Fp2, Fp2] = [
    [0n, -1n],
    [c, 0n],
  ];
  const shape = { family: 'bn', twist: 'D', clearG2: true } as const;
  return { ...shape, name, u, b: c ** 4n + 1n, xi: c * c, g1: [-1n, c * c], g2, securityBits };
}

const two = (exponent: number): bigint => 1n << BigInt(exponent);

export const DEFINITIONS: readonly CurveDefinition[] = [
  {
    name: 'bls12-381',
    family: 'bls12',
    u: -0xd201000000010000n,
    b: 4n,
    xi: 1n,
    twist: 'M',
    g1: [
      0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bbn,
      0x08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1n,
    ],
    g2: [
      [
        0x024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8n,
        0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7en,
      ],
      [
        0x0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801n,
        0x0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79ben,
      ],
    ],
    securityBits: 126,
    scalarGenerator: 7n,
    arkworks: true,
    // RFC 9380, section 8.8
    sswu: [
      {
        a: [
          0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1dn,
          0n,
        ],
        b: [
          0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0n,
          0n,
        ],
        z: [11n, 0n],
        signedDegree: 11n,
        kernelX: [
          0x10ef325dd1e98bdf0d97a4c6b7f968ed7f31f2fbff088acb39d5319cfc261ea18773405f325612742f0c5d90634bcf4n,
          0n,
        ],
      },
      { a: [0n, 240n], b: [1012n, 1012n], z: [-2n, -1n], signedDegree: -3n, kernelX: [-6n, 6n] },
    ],
  },
  {
    name: 'bn254',
    family: 'bn',
    u: 4965661367192848881n,
    b: 3n,
    xi: 9n,
    twist: 'D',
    g1: [1n, 2n],
    g2: [
      [
        0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6edn,
        0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2n,
      ],
      [
        0x12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daan,
        0x090689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975bn,
      ],
    ],
    securityBits: 103,
    scalarGenerator: 5n,
    arkworks: true,
  },
  {
    name: 'bn256',
    family: 'bn',
    u: 1868033n ** 3n,
    b: 3n,
    xi: 3n,
    twist: 'D',
    g1: [1n, -2n],
    g2: [
      [
        0x8f25386f72c9462b81597d65ae2092c4b97792155dcdaad32b8a6dd41792534cn,
        0x2ecca446ff6f3d4d03c76e9b5c752f28bc37b364cb05ac4a37eb32e1c3245970n,
      ],
      [
        0x274e5747e8cafacc3716cc8699db79b22f0e4ff3c23e898f694420a3be3087a5n,
        0x2db10ef5233b0fe3962b9ee6a4bbc2b5bde01a54f3513d42df972e128f31bf12n,
      ],
    ],
    securityBits: 103,
    exactExponent: true,
  },
  friendlyBn('bn158', -(two(38) + two(28) + 1n), 2n, 79),
  friendlyBn('bn190', -(two(46) + two(23) + two(22) + 1n), 8n, 92),
  friendlyBn('bn222', two(54) - two(44) + 1n, 4n, 98),
  friendlyBn('bn254n', -(two(62) + two(55) + 1n), 1n, 102),
  friendlyBn('bn286', -(two(70) + two(58) + two(38) + 1n), 1n, 109),
  friendlyBn('bn318', two(78) + two(62) + two(1) + 1n, 1n, 114),
  friendlyBn('bn350', -(two(86) - two(69) + two(28) + 1n), 1n, 119),
  friendlyBn('bn382', -(two(94) + two(76) + two(72) + 1n), 1n, 123),
  friendlyBn('bn414', -(two(102) + two(84) - two(55) + 1n), 1n, 129),
  friendlyBn('bn446', two(110) + two(36) + 1n, 4n, 132),
  friendlyBn('bn478', -(two(118) - two(55) - two(19) + 1n), 1n, 138),
  friendlyBn('bn510', -(two(126) + two(53) - two(50) + 1n), 4n, 142),
  friendlyBn('bn542', -(two(134) + two(114) + two(30) + 1n), 1n, 146),
  friendlyBn('bn574', -(two(142) + two(120) - two(99) + 1n), 1n, 150),
  friendlyBn('bn606', -(two(150) - two(95) + two(8) + 1n), 1n, 153),
  friendlyBn('bn638', two(158) - two(128) - two(68) + 1n, 4n, 157),
];

/** The curves whose constants are committed and shipped. */
export const SHIPPED: readonly string[] = [
  'bls12-381',
  'bn254',
  'bn254n',
  'bn256',
  'bn446',
  'bn638',
];

/** The other curves of Pereira et al., which only the tests generate. */
export const UNSHIPPED: readonly string[] = DEFINITIONS.map(({ name }) => name).filter(
  (name) => !SHIPPED.includes(name),
);
