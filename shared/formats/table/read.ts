import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { newDocument } from '../../maps/document';
import type { Choices } from '../choices';
import type { Input, Reading } from '../format';
import { namesNote, summarise } from '../summary';
import { decodeText, excerpt } from '../text';
import { guessContents, type Contents, type Guess } from './contents';
import { readEdges } from './read-edges';
import { readGrid, withoutRulers } from './read-grid';
import { bareShape, labelledShape, readMatrix } from './read-matrix';
import { readNodes } from './read-nodes';
import { isPackedGrid } from './recognise';
import { captionHeadings, splitSections, TALLEST_TITLE, type Section } from './sections';
import { guessSeparator, SEPARATORS, type Separator } from './separator';
import { Sheet } from './sheet';
import { lookalikes } from './spelling';

type Table = Section & Guess;

const CONTENTS: Contents[] = ['edges', 'matrix', 'grid'];
const MAX_TABLES = 20;
/** The share of the work that is done once the text has been cut into cells. */
const PARSED = 0.7;

export function read(input: Input): Reading {
  const { choices, second, title } = input;
  if (/^\s*<[!?a-z][^,;\t\n]*>/i.test(input.text.slice(0, 1000))) throw new Problem('csv.noMap');
  const text = isPackedGrid(input.text) ? input.text.replace(/\B(?=\w)/g, ',') : input.text;
  const separator = choices.one(
    'separator',
    (Object.keys(SEPARATORS) as Separator[]).map((value) => ({ value, label: { key: `option.${value}` } })),
    guessSeparator(text),
  );
  const first = readTables(new Sheet(text, separator, choices, (share) => input.progress(share * PARSED)));
  input.progress(PARSED);
  /** Lines are counted in each file, so a message on the second has to name it. */
  const inSecond = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Problem) || !('line' in error.values)) throw error;
      throw new Problem(error.key, { ...error.values, line: `${error.values.line} (${second!.name})` });
    }
  };
  const other = second && inSecond(() => readSecond(second.bytes, choices));
  const within = <T>(table: Table, work: () => T): T =>
    first.tables.includes(table) ? work() : inSecond(work);

  const tables = [...first.tables, ...(other?.tables ?? [])];
  const main = mainTable(tables, first.tables);
  const rest = tables.filter((table) => table !== main);
  const ignored = [...first.notes, ...(other?.notes ?? [])];
  const refuseExtra = (table: Table): never =>
    within(table, () => {
      throw new Problem('csv.extraTable', { line: table.sheet.line(table.rows[0]) });
    });
  const contents = choices.one(
    'contents',
    CONTENTS.map((value) => ({ value, label: { key: `option.${value}Table` } })),
    main.contents === 'nodes' ? 'edges' : main.contents,
    main.contents === 'nodes' ? { key: 'csv.doubtNodes' } : main.doubt,
  );
  if (contents === 'grid') {
    if (rest.length > 0) refuseExtra(rest[0]);
    const { grid, query, notes } = within(main, () => readGrid(withoutRulers(main), choices));
    return { document: newDocument(title, grid, query), notes: [...summarise(grid), ...notes, ...ignored] };
  }

  const { graph, notes } = within(main, () =>
    contents === 'edges'
      ? readEdges(main, choices)
      : readMatrix(main, labelledShape(main) ?? bareShape(main), choices),
  );
  let placed = false;
  for (const table of rest) {
    if (table.stated && table.contents !== 'nodes') refuseExtra(table);
    const nodes = within(table, () => readNodes(table, graph, choices, !placed));
    placed ||= nodes.placed;
    notes.push(...nodes.notes);
  }
  if (graph.nodes.name.length === 0) throw new Problem('csv.noRows');
  if (contents === 'edges' && !notes.some(({ key }) => key === 'read.costFrom'))
    notes.push({ key: graph.positions === 'schematic' ? 'read.eachCostsOne' : 'read.eachCostsLength' });
  notes.push(...namesNote('csv.lookalikes', lookalikes(graph.nodes.name as string[])));
  input.progress(1);
  return {
    document: newDocument(title, graph, { start: null, goals: [...(graph.tables[0]?.goals ?? [])] }),
    notes: [...summarise(graph), ...notes, ...ignored],
    needsLayout: !placed,
  };
}

function readSecond(bytes: Uint8Array, choices: Choices): ReturnType<typeof readTables> {
  const text = decodeText(bytes);
  return readTables(new Sheet(text, guessSeparator(text), choices, () => {}));
}

function readTables(sheet: Sheet): { tables: Table[]; notes: Message[] } {
  const { sections, asides } = splitSections(sheet);
  if (sections.length === 0) throw new Problem('csv.noMap');
  if (sections.length > MAX_TABLES)
    throw new Problem('csv.extraTable', { line: sheet.line(sections[2].rows[0]) });
  const tables = sections.map((section): Table => ({ ...section, ...guessContents(section) }));
  const [top, next] = tables;
  // A title with a separator in it, or a few lines such as “Exported, 3 May”, look like a small table.
  if (next && !top.stated && top.rows.length <= TALLEST_TITLE && !sharesNames(top, next)) {
    asides.push(...top.rows);
    tables.shift();
  }
  const headers = tables.filter(
    ({ caption, rows }) => caption !== null && captionHeadings(sheet, caption, rows[0]),
  );
  const ignored = asides.filter((row) => !headers.some(({ caption }) => caption === row));
  if (ignored.length === 0) return { tables, notes: [] };
  // Titles and comments are routine. Other text below the top may be a row that lost its separators.
  const stray = ignored.find(
    (row) =>
      row > tables[0].rows[0] &&
      !sheet.text(row, 0).startsWith('#') &&
      !tables.some(({ caption }) => caption === row),
  );
  const row = stray ?? ignored.reduce((a, b) => Math.min(a, b));
  const values = {
    count: ignored.length,
    line: sheet.line(row),
    text: excerpt(sheet.texts(row, sheet.indent(row)).join(', ')),
  };
  const routine = stray === undefined && top === tables[0];
  return { tables, notes: [{ key: routine ? 'read.titleRows' : 'csv.strayRows', values }] };
}

function sharesNames({ sheet, rows, left }: Section, other: Section): boolean {
  const names = new Set(rows.map((row) => sheet.text(row, left)));
  return other.rows.some((row) => sheet.texts(row).some((text) => text !== '' && names.has(text)));
}

/** The table that holds the map. Any others list its nodes. */
function mainTable(tables: Table[], ofFirstFile: Table[]): Table {
  const claim = (table: Table): number =>
    (table.contents === 'nodes' ? 0 : table.stated ? 4 : 2) + Number(ofFirstFile.includes(table));
  const [main] = tables
    .filter(({ contents, stated }) => contents !== 'nodes' || !stated)
    .sort((a, b) => claim(b) - claim(a) || b.rows.length - a.rows.length);
  if (!main) throw new Problem('csv.onlyNodes');
  return main;
}
