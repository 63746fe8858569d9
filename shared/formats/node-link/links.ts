import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { checkGraphSize } from '../../maps/limits';
import type { Choices, Option } from '../choices';
import { COST_KEY, SOURCE_KEY, TARGET_KEY } from '../literal/roles';
import { isDict, isList, member, refuseCode, toNumber } from '../literal/values';
import type { Entry, List, Value } from '../literal/values';
import { namesNote } from '../summary';

export interface Link {
  source: Value;
  target: Value;
  /** Undefined where none is given. */
  cost: Value | undefined;
  attributes: Entry[];
  line: number;
}

const NO_COST = 'none';
const NOT_ATTRIBUTE = /^(key|id|index)$/i;

/** Each item is `{source, target, …}`, or a tuple: two ends, and then perhaps a cost or attributes. */
export function readLinks({ items, line: listLine }: List): Link[] {
  checkGraphSize(0, items.length);
  return items.map((item): Link => {
    refuseCode(item);
    if (isDict(item)) {
      const { entries, line } = item;
      for (const { key } of entries) refuseCode(key);
      const [source, target] = [member(item, SOURCE_KEY), member(item, TARGET_KEY)];
      if (source === undefined || target === undefined) throw new Problem('nodeLink.link', { line });
      return { source, target, cost: undefined, attributes: entries, line };
    }
    if (!isList(item)) throw new Problem('nodeLink.link', { line: listLine });
    const { items: parts, line } = item;
    for (const part of parts) refuseCode(part);
    if (parts.length < 2 || parts.length > 3) throw new Problem('nodeLink.link', { line });
    // Kruskal's algorithm is taught with the cost first, so that the edges sort by it.
    const costFirst = parts.map((part) => typeof part).join() === 'number,string,string';
    const [source, target, rest] = costFirst ? [parts[1], parts[2], parts[0]] : parts;
    if (isDict(rest)) return { source, target, cost: undefined, attributes: rest.entries, line };
    return { source, target, cost: rest, attributes: [], line };
  });
}

/** Fills in the links' costs from the attribute that is chosen. */
export function chooseCost(links: Link[], choices: Choices): Message[] {
  const numeric = new Map<string, boolean>();
  for (const { attributes } of links) {
    for (const { key, value } of attributes) {
      if (typeof key === 'string' && !numeric.get(key)) numeric.set(key, toNumber(value) !== undefined);
    }
  }
  const names = [...numeric.keys()].filter(
    (name) => ![SOURCE_KEY, TARGET_KEY, NOT_ATTRIBUTE].some((pattern) => pattern.test(name)),
  );
  const offered = names.filter((name) => numeric.get(name) || COST_KEY.test(name));
  if (offered.length === 0) return namesNote('nodeLink.edgeAttributes', names);

  const known = offered.find((name) => /^weight$/i.test(name)) ?? offered.find((name) => COST_KEY.test(name));
  const options: Option[] = offered.map((value) => ({ value }));
  options.push({ value: NO_COST, label: { key: 'option.noCost' } });
  const doubt: Message | undefined = known ? undefined : { key: 'nodeLink.costDoubt' };
  const name = choices.one('cost', options, known ?? offered[0], doubt);
  const ignored = namesNote(
    'nodeLink.edgeAttributes',
    names.filter((other) => other !== name),
  );
  if (name === NO_COST) return ignored;
  for (const link of links) link.cost ??= link.attributes.find(({ key }) => key === name)?.value ?? undefined;
  return [{ key: 'read.costFrom', values: { name } }, ...ignored];
}
