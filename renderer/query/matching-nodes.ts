import type { Graph } from '#shared/maps/graph';

const MOST = 60;
const alphabet = new Intl.Collator(undefined, { numeric: true });

/** Some nodes whose names hold the text: the exact name first, then those that begin with it. */
export function matchingNodes({ nodes: { name } }: Graph, text: string): number[] {
  const wanted = text.trim().toLowerCase();
  const [exact, beginning, holding]: number[][] = [[], [], []];
  for (let node = 0; node < name.length && (wanted || beginning.length < MOST); node++) {
    const at = name[node]?.toLowerCase().indexOf(wanted) ?? -1;
    const matches = at > 0 ? holding : name[node]?.length === wanted.length ? exact : beginning;
    if (at >= 0 && matches.length < MOST) matches.push(node);
  }
  return [exact, beginning, holding]
    .flatMap((nodes) => nodes.sort((a, b) => alphabet.compare(name[a]!, name[b]!)))
    .slice(0, MOST);
}
