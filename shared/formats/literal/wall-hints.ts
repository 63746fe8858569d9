const WALL =
  'walls?|obstacles?|block(?:ed|s)?|barriers?|occupied|impassable|(?:un|non-?)(?:walk|pass|travers)able';
const FREE = 'free|open|empty|(?:walk|pass|travers)able|unblocked|paths?|passages?|floor|roads?|clear';
const MEANS = String.raw`[-=:>–—→(]{1,3}|(?:is|are|means?|represents?|denotes?|indicates?|marks?|for|as)\b`;
const FILLER = '(?:(?:an?|the|cells?|is|that|it) ){0,4}';

// A digit that ends a comparison is code: `if cell == 0: path.append(cell)`.
const DIGIT = String.raw`(?<![\w.-]|[=<>] ?)(?<digit>[01])`;
const HINTS = [
  String.raw`${DIGIT}(?:['’]?s|['"])? {0,3}(?:${MEANS}) {0,3}${FILLER}(?<not>not? (?:an? )?)?(?:(?<wall>${WALL})|${FREE})(?![.[(_]\w|[a-z])`,
  String.raw`\b(?:(?<wall>wall|obstacle|(?:walls|obstacles)(?= are))|free|walkable)(?: cells?)? ?(?:[=:]|is|are) ?(?<digit>[01])(?![\d.]\d| ?[=:\d])`,
  String.raw`${DIGIT} ?(?:表示|代表|为|是|[=:：]) ?(?:(?<wall>墙|障碍|不可|不能)|可|空|通|路)`,
].map((pattern) => new RegExp(pattern, 'gi'));

/** The values that the text's own words make the wall, as "1 = free" does 0. Two of them contradict. */
export function hintedWalls(text: string): number[] {
  const walls = new Set<number>();
  for (const hint of HINTS) {
    for (const { groups } of text.matchAll(hint)) {
      const { digit, not, wall } = groups!;
      walls.add(Boolean(wall) !== Boolean(not) ? Number(digit) : 1 - Number(digit));
    }
  }
  return [...walls];
}
