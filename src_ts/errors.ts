/**
 * Why a call was refused. A wrong JavaScript type is a `TypeError` instead.
 *
 * | Code | Cause |
 * |---|---|
 * | `INVALID_ENCODING` | A wrong length, wrong flags, bad hex, or a coordinate of p or more |
 * | `NOT_ON_CURVE` | No point of the curve has these coordinates |
 * | `NOT_IN_SUBGROUP` | A point, or an element of Fp12, outside the group of order r |
 * | `INVALID_ARGUMENT` | The right type with a value that the call cannot take |
 * | `TOO_LARGE` | Over a limit: 2^22 points in a list, 2^20 pairs or signatures, 1 GiB in a message |
 * | `OUT_OF_MEMORY` | The WebAssembly memory cannot grow |
 * | `RANDOM_UNAVAILABLE` | `crypto.getRandomValues` is missing, fails, or does not fill its array |
 * | `WASM_UNAVAILABLE` | The runtime has no WebAssembly SIMD, or forbids compiling it |
 * | `WORKER_FAILED` | A worker of a pool did not start, died, or gave no answer to its task |
 */
export type ErrorCode =
  | 'INVALID_ENCODING'
  | 'NOT_ON_CURVE'
  | 'NOT_IN_SUBGROUP'
  | 'INVALID_ARGUMENT'
  | 'TOO_LARGE'
  | 'OUT_OF_MEMORY'
  | 'RANDOM_UNAVAILABLE'
  | 'WASM_UNAVAILABLE'
  | 'WORKER_FAILED';

/** Bad input or a failure of the environment. The message never holds a secret. */
export class PairkitError extends Error {
  override readonly name = 'PairkitError';
  /** The kind of failure. Test this, not the message. */
  readonly code: ErrorCode;
  /** The position of the bad item, if the input was a list. */
  readonly index: number | undefined;

  constructor(code: ErrorCode, message: string, details: { index?: number; cause?: unknown } = {}) {
    super(
      details.index === undefined ? message : `${message} (at index ${details.index})`,
      details,
    );
    this.code = code;
    this.index = details.index;
  }
}

/**
 * Does the error say that some data is not a valid element? Only those may turn into a
 * verification's `false`.
 * @internal
 */
export function isInvalidData(error: unknown): error is PairkitError {
  return (
    error instanceof PairkitError &&
    ['INVALID_ENCODING', 'NOT_ON_CURVE', 'NOT_IN_SUBGROUP'].includes(error.code)
  );
}

/**
 * A verification's answer, which is `false` for data that cannot be read.
 * @internal
 */
export function falseIfInvalid(verification: () => boolean): boolean {
  try {
    return verification();
  } catch (error) {
    if (isInvalidData(error)) return false;
    throw error;
  }
}
