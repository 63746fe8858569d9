import { expect, test } from 'vitest';
import { run } from '../../testing/run';
import { opened, survivesDamage } from '../attributed/testing';

const node = (name: string, index: number, type: string, h: number) =>
  `<NODE><NAME>${name}</NAME><INDEX> ${index} </INDEX><XPOS>${index}.5</XPOS><YPOS>2</YPOS>
  <TYPE>${type}</TYPE><HEURISTICVALUE>${h}</HEURISTICVALUE></NODE>`;
const edge = (from: number, to: number, cost: number) =>
  `<EDGE><STARTINDEX>${from}</STARTINDEX><ENDINDEX>${to}</ENDINDEX><COST>${cost}</COST></EDGE>`;
const FILE = `<?xml version="1.0" ?><SEARCH><GRAPH><DESCRIPTION><SHORT>Two goals</SHORT></DESCRIPTION>
  ${node('S', 7, 'START', 3)}${node('a&amp;b', 3, 'REGULAR', 1)}${node('G', 5, 'GOAL', 0)}${node('H', 1, 'GOAL', 0)}
  ${edge(7, 3, 2)}${edge(3, 5, 1.5)}${edge(7, 1, 4)}<EDGECOSTS value="MANUAL"></EDGECOSTS></GRAPH></SEARCH>`;

test('its ends, one-way edges, positions and heuristic values are read', async () => {
  const { document, edges, points, warnings } = await opened('a.xml', FILE);
  expect(edges).toEqual(['S>a&b 2', 'a&b>G 1.5', 'S>H 4']);
  expect([points[0], warnings]).toEqual([[7.5, 2], []]);
  expect(document.query).toEqual({ start: 0, goals: [2, 3] });
  expect(document.map.tables).toEqual([
    { name: 'h', goals: [2, 3], values: new Map([3, 1, 0, 0].entries()) },
  ]);
  expect(run(document, { algorithm: 'astar' }).cost).toBe(3.5);
});

test('it is recognised under another name and in lower case', async () =>
  expect((await opened('a.txt', FILE.toLowerCase())).edges).toHaveLength(3));

test('a second start is reported', async () =>
  expect((await opened('a.xml', FILE.replace('REGULAR', 'START'))).warnings).toEqual(['graph.otherStarts']));

test.each([
  ['aispace.foreign', '<CSPIF/>'],
  ['graph.noNodes', '<SEARCH/>'],
  ['graph.lacks', FILE.replace('<INDEX> 7 </INDEX>', '')],
  ['graph.unknownNode', FILE.replace(' 7 ', '8')],
  ['file.truncated', FILE.slice(0, 300)],
  ['xml.entity', '<!DOCTYPE SEARCH [<!ENTITY a "b"><!ENTITY c "&a;&a;">]><SEARCH>&c;</SEARCH>'],
])('it is refused with %s', (key, text) => expect(opened('a.xml', text)).rejects.toMatchObject({ key }));

test('a damaged file opens, or is refused with a reason', () =>
  expect(survivesDamage('a.xml', FILE)).resolves.toBeUndefined());
