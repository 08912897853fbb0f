/** Why a call was refused. A wrong JavaScript type is a `TypeError` instead. */
export type ErrorCode =
  | 'INVALID_ENCODING'
  | 'NOT_ON_CURVE'
  | 'NOT_IN_SUBGROUP'
  | 'INVALID_ARGUMENT'
  | 'TOO_LARGE'
  | 'OUT_OF_MEMORY'
  | 'RANDOM_UNAVAILABLE'
  | 'WASM_UNAVAILABLE';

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
