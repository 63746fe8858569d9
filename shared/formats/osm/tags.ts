export type Tags = Map<string, string>;

/** The value of the first of these keys that is there, in lower case. */
export function tagValue(tags: Tags, ...keys: string[]): string | undefined {
  for (const key of keys) {
    const value = tags.get(key)?.trim();
    if (value) return value.toLowerCase();
  }
  return undefined;
}
