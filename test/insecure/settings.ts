import * as insecure from 'pairkit/insecure';

export const SETTINGS = Object.values(insecure);
export const GENUS_2 = SETTINGS.filter(({ jacobian }) => jacobian);

/** Each of a setting's signature schemes, by the variant's name. */
export const schemesOf = ({ bls, bls2, bls3 }) =>
  Object.entries({ BLS: bls, 'BLS-2': bls2, 'BLS-3': bls3 }).filter(([, scheme]) => scheme);

/** The length of an element of the base field. */
export const fieldSize = ({ GT, embeddingDegree }) => GT.ONE.toBytes().length / embeddingDegree;
