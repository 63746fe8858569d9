import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import type { Graph } from '../../maps/graph';
import type { Choices } from '../choices';
import type { NamedBytes } from '../format';
import { decodeText } from '../text';
import { nodeId, readRecords } from './records';

/** The Challenge's road maps are in millionths of a degree, though the format itself names no unit. */
const DEGREE = 1e6;

/** Places the graph's nodes where a .co file says. */
export function readCoordinates(
  graph: Graph,
  { name: file, bytes }: NamedBytes,
  choices: Choices,
): Message[] {
  const { name, x, y } = graph.nodes;
  const nodes = name.length;
  const placed = new Uint8Array(nodes);
  let [widest, tallest] = [0, 0];
  const notes = readRecords(decode(file, bytes), {
    file,
    problem: 'p aux sp co NODES',
    record: 'v NODE X Y',
    begin([found]) {
      if (found !== nodes) throw new Problem('dimacs.otherGraph', { file, found, nodes });
    },
    add(node, east, north, line) {
      const id = nodeId(node, nodes, file, line);
      if (placed[id]++) throw new Problem('dimacs.placedTwice', { file, line, node });
      [x[id], y[id]] = [east, north];
      [widest, tallest] = [Math.max(widest, Math.abs(east)), Math.max(tallest, Math.abs(north))];
    },
  });

  const onEarth = widest <= 180 * DEGREE && tallest <= 90 * DEGREE;
  const planar = { value: 'planar', label: { key: 'option.roads.planar' } } as const;
  const geographic = { value: 'geographic', label: { key: 'option.roads.millionths' } } as const;
  // Small numbers would put the map in the sea, within a few degrees of 0°, 0°.
  const guess = onEarth && Math.max(widest, tallest) > 10 * DEGREE ? 'geographic' : 'planar';
  const positions = choices.one('positions', onEarth ? [geographic, planar] : [planar], guess);
  graph.positions = positions;
  for (let id = 0; id < nodes; id++) {
    if (positions === 'planar') y[id] = 0 - y[id];
    else [x[id], y[id]] = [x[id] / DEGREE, y[id] / DEGREE];
  }
  return [{ key: `read.dimacs.${positions}`, values: { file } }, ...notes];
}

/** A message that did not name this file would be taken to be about the graph's. */
function decode(file: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new Problem('dimacs.notText', { file });
  }
}
