export type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** The column itself if it has room for `length` values, else a copy with room to grow. */
export function withRoom<T extends Column>(column: T, length: number): T {
  if (length <= column.length) return column;
  const Kind = column.constructor as new (length: number) => T;
  const grown = new Kind(Math.max(length, column.length * 2, 16));
  grown.set(column);
  return grown;
}
