/** The fields of `value` that differ from their defaults, in the order of the defaults. */
export function changed<T extends object>(value: T, defaults: T): Partial<T> {
  const fields: Partial<T> = {};
  for (const key in defaults) if (value[key] !== defaults[key]) fields[key] = value[key];
  return fields;
}
