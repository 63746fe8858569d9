import type { Message } from '../../locales/translate';
import type { Choices } from '../choices';
import { namesNote } from '../summary';
import { attribute, LONGEST_VALUE, type AttributedGraph } from './model';

/** Unique names, by node. Labels can repeat, so those that do are told apart by their ids. */
export function readNames(
  { nodes, names: guess }: AttributedGraph,
  choices: Choices,
): { names: string[]; notes: Message[] } {
  const ids = nodes.map(({ id }) => id);
  const wordy: string[] = [];
  const labels = nodes.map((node) => {
    const label = attribute(node, 'label') ?? attribute(node, 'name');
    if (label === undefined) return node.id;
    if (label.length <= LONGEST_VALUE) return label.replace(/\s+/g, ' ');
    wordy.push(node.id);
    return node.id;
  });
  if (wordy.length === 0 && labels.every((label, i) => label === ids[i])) return { names: ids, notes: [] };
  const source = choices.one(
    'nodeNames',
    [
      { value: 'label', label: { key: 'option.nodeLabels' } },
      { value: 'id', label: { key: 'option.nodeIds' } },
    ],
    guess,
  );
  if (source === 'id') return { names: ids, notes: [{ key: 'read.namedById' }] };

  const taken = new Set<string>();
  const repeated = new Set<string>();
  for (const label of labels) (taken.has(label) ? repeated : taken).add(label);
  const names = labels.map((label, i) => {
    if (!repeated.has(label)) return label;
    let name = label;
    while (taken.has(name)) name += ` (${ids[i]})`;
    taken.add(name);
    return name;
  });
  return {
    names,
    notes: [...namesNote('graph.sameLabel', [...repeated]), ...namesNote('graph.longLabel', wordy)],
  };
}
