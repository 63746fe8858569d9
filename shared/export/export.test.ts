import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { translator } from '../locales/translate';
import { example } from '../maps/examples/catalogue';
import { MapScene } from '../scene/map-scene';
import { graphOf, run } from '../testing/run';
import { sampleFrames } from './frames';
import { mapContent } from './map-content';
import { PAPERS } from './paper';
import { PATH_FILES } from './path-file';
import { poster, USUAL_LOOK } from './poster';
import { stepTable } from './step-table';
import { svgFile } from './svg-file';
import { TABLE_FILES } from './table-file';
import { worksheet } from './worksheet';

const t = translator('en');
const NAMES = [
  '<script>',
  'a&b',
  '=1+1',
  '50%_x',
  'a|b',
  '北京',
  '[a](b)',
  '\\input{x}',
  '*a*',
  '`a`',
  '&amp;',
  'www.a.org',
];
const table = { title: '# <b>', heads: ['Name'], rows: NAMES.map((name) => [name]), notes: [] };

test('names stay text in Markdown', () => {
  const tokens = new MarkdownIt({ html: true, linkify: true })
    .parse(TABLE_FILES.md(table), {})
    .filter(({ type }) => type === 'inline');
  expect(
    tokens
      .slice(2)
      .map(({ children }) =>
        children.map(({ type, content }) => (type === 'text' ? content : type)).join(''),
      ),
  ).toEqual(NAMES);
});

test('names stay text in a spreadsheet', () => {
  expect(Papa.parse(TABLE_FILES.csv(table).trim()).data.flat().slice(1)).toEqual(NAMES.with(2, "'=1+1"));
});

test('names stay text in LaTeX, and Chinese gets a class that can set it', () => {
  const text = TABLE_FILES.tex(table);
  const rows = [
    '\\textless{}script\\textgreater{}',
    'a\\&b',
    '=1+1',
    '50\\%\\_x',
    'a\\textbar{}b',
    '北京',
    '{[}a{]}(b)',
    '\\textbackslash{}input\\{x\\}',
  ];
  expect(text).toContain(rows.join(' \\\\\n'));
  expect(text).toContain('{ctexart}');
});

test('names and the credit stay text in SVG', () => {
  const document = {
    ...graphOf(
      NAMES.slice(1)
        .map((_, i) => `${i}-${i + 1} 1`)
        .join(),
      '0 1',
    ),
    title: '</svg>\u0001',
    source: { credit: '© <Us>' },
  };
  document.map.nodes.name = NAMES;
  NAMES.forEach((_, i) => (document.map.nodes.x[i] = 100 * i));
  const content = mapContent(
    { document, scene: new MapScene(document.map), panes: [{ cursor: null, result: null }], caption: '' },
    PAPERS.light,
    t,
    1,
  );
  const [texts, tags] = [new Set(), new Set()];
  const parser = new SaxesParser();
  parser.on('text', (text) => texts.add(text));
  parser.on('opentag', ({ name }) => tags.add(name));
  parser.write(svgFile(poster(content, USUAL_LOOK))).close();
  expect([...texts]).toEqual(expect.arrayContaining([...NAMES, '© <Us>', '</svg>\uFFFD']));
  expect([...tags].sort()).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title']);
});

test('step 4 of the table for Romania', () => {
  const romania = example('romania', t);
  const [step, taken, frontier, closed] = stepTable(run(romania).trace, romania.map, t).rows[4];
  expect([step, taken, frontier.match(/\d+(?=\))/g).join(), closed]).toEqual([
    4,
    'Fagaras',
    '417,447,449,450,526,671',
    'Arad; Sibiu; Rimnicu Vilcea; Fagaras',
  ]);
});

test('a path’s last row has its cost, and GeoJSON is longitude first', () => {
  for (const id of ['romania', 'marsh', 'any-angle', 'rooms']) {
    const document = example(id, t);
    const result = run(document);
    expect(Number(PATH_FILES.csv(document, result).trim().split(',').at(-1))).toBeCloseTo(result.cost, 6);
  }
  const document = graphOf('A-B 1', 'A B');
  document.map.nodes.x[1] = 7;
  expect(JSON.parse(PATH_FILES.geojson(document, run(document))).features[0].geometry).toEqual({
    type: 'LineString',
    coordinates: [
      [0, 0],
      [7, 0],
    ],
  });
});

test.each([1, 6, 1_000_000])('%i steps are sampled evenly, from the first to a held last', (last) => {
  const frames = sampleFrames(last, 10, 10);
  const gaps = frames.slice(1).map(({ step }, i) => step - frames[i].step);
  expect([frames[0].step, frames.at(-1), frames.reduce((sum, { length }) => sum + length, 0)]).toEqual([
    0,
    { step: last, length: 20 },
    100,
  ]);
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThanOrEqual(1);
});

test('a worksheet gives every h and every cost, on the map or in a list', () => {
  const romania = example('romania', t);
  const sheetFor = (document) => {
    const result = run(document);
    const { rules, maps } = worksheet(document, result.trace, result, 'light', t);
    return rules.join() + maps.blank;
  };
  for (const crowded of [false, true]) {
    if (crowded) romania.map.nodes.x[0] = -5000;
    const sheet = sheetFor(romania);
    for (const h of romania.map.tables[0].values.values()) expect(sheet).toContain(`h = ${h}`);
    for (const cost of romania.map.edges.cost.subarray(0, 23))
      expect(sheet).toMatch(new RegExp(`[> ]${cost}[<;,]`));
  }
});
