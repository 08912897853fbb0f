interface Packed {
  toBytes(): Uint8Array;
}

const BYTES: PropertyDescriptor & ThisType<Packed> = {
  enumerable: true,
  get() {
    return this.toBytes();
  },
};

/**
 * Gives a value that is too long for hex an own property `bytes`, which deep comparisons read and
 * `structuredClone` keeps.
 * @internal
 */
export function showBytes(value: Packed): void {
  Object.defineProperty(value, 'bytes', BYTES);
}
