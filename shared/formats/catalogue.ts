import { Problem } from '../locales/problem';
import type { Message } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import { aispace } from './aispace/format';
import { Choices, type Choice, type ChoiceName, type ChoiceValues } from './choices';
import { dimacs } from './dimacs/format';
import { dot } from './dot/format';
import { splitFileName } from './file-name';
import type { Format, Input, Writing } from './format';
import { geojson } from './geojson/format';
import { graphml } from './graphml/format';
import { literal } from './literal/format';
import { maze } from './maze/format';
import { movingai } from './movingai/format';
import { scenario } from './movingai/scenario-format';
import { nodeLink } from './node-link/format';
import { osm } from './osm/format';
import { pathlab } from './pathlab/format';
import { picture } from './picture/format';
import { ros } from './ros/format';
import { table } from './table/format';
import { checkFileSize, decodeText, tidyText } from './text';
import { tiled } from './tiled/format';

// The first to recognise a text reads it. Readers and writers load on demand, so that commands start quickly.
const CATALOGUE = {
  pathlab,
  movingai,
  scenario,
  graphml,
  aispace,
  osm,
  tiled,
  geojson,
  nodeLink,
  dot,
  dimacs,
  ros,
  picture,
  maze,
  table,
  literal,
};

export type FormatId = keyof typeof CATALOGUE;

export const FORMATS: Record<FormatId, Format> = CATALOGUE;
const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

/** Each with its dot, in lower case. */
export const READABLE_EXTENSIONS: string[] = FORMAT_IDS.flatMap((id) => FORMATS[id].extensions);
export const WRITABLE_EXTENSIONS: string[] = FORMAT_IDS.flatMap((id) =>
  FORMATS[id].writer ? [FORMATS[id].extensions[0]] : [],
);
export const CHOICE_NAMES: ChoiceName[] = [...new Set(FORMAT_IDS.flatMap((id) => FORMATS[id].choices ?? []))];

export interface Opened {
  document: MapDocument;
  format: FormatId;
  /** Short sentences on what was read and what was ignored, to be shown one after another. */
  notes: Message[];
  choices: Choice[];
  /** Whether the user should see the choices before the map opens. */
  preview: boolean;
}

export interface ReadOptions extends Partial<Pick<Input, 'second' | 'beside' | 'progress'>> {
  choices?: ChoiceValues;
  /** Collects what is asked, so that it is known even if reading then fails. */
  asked?: Choice[];
  /** False leaves the nodes of a graph without positions at the origin, for callers that draw nothing. */
  layout?: boolean;
}

export function formatNamed(fileName: string): FormatId | undefined {
  const { extension } = splitFileName(fileName);
  return FORMAT_IDS.find((id) => FORMATS[id].extensions.includes(extension));
}

export async function readMap(
  fileName: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Opened> {
  const named = formatNamed(fileName);
  if (!named) throw new Problem('file.unreadable', { extensions: READABLE_EXTENSIONS.join(', ') });
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new Problem('file.empty');
  return read({ ...splitFileName(fileName), bytes }, () => decodeText(bytes), named, options);
}

export async function readPastedMap(title: string, text: string, options: ReadOptions = {}): Promise<Opened> {
  checkFileSize(text.length);
  return read(
    { base: '', stem: title, extension: '', bytes: new Uint8Array() },
    () => tidyText(text),
    'literal',
    options,
  );
}

async function read(
  { base, stem, extension, bytes }: ReturnType<typeof splitFileName> & { bytes: Uint8Array },
  decode: () => string,
  presumed: FormatId,
  {
    layout = true,
    choices: given = {},
    asked = [],
    second = null,
    beside = async () => null,
    progress = () => {},
  }: ReadOptions,
): Promise<Opened> {
  let text: string | undefined;
  const choices = new Choices(given, asked);
  const input: Input = {
    title: stem,
    extension,
    bytes,
    get text() {
      return (text ??= decode());
    },
    choices,
    second,
    beside,
    progress,
  };
  const format = FORMATS[presumed].binary
    ? presumed
    : (FORMAT_IDS.find((id) => FORMATS[id].recognises?.(input.text)) ?? presumed);
  const { document, notes, needsLayout, preview, credit } = await (
    await FORMATS[format].reader()
  ).read(input);
  if (layout && needsLayout && document.map.kind === 'graph') {
    const { forceLayout } = await import('../layout/force');
    Object.assign(document.map.nodes, forceLayout(document.map));
  }

  if (format !== 'pathlab' && (base || credit)) {
    const chosen = asked
      .filter(({ name }) => given[name] !== undefined)
      .map(({ name, value }) => [name, value]);
    document.source = { file: base, format, choices: Object.fromEntries(chosen), ...(credit && { credit }) };
  }
  return {
    document,
    format,
    notes,
    choices: asked,
    preview: preview === true || asked.some(({ doubt }) => doubt),
  };
}

export async function writeMap(fileName: string, document: MapDocument): Promise<Writing> {
  const { stem, extension } = splitFileName(fileName);
  const format = Object.values(FORMATS).find(({ extensions }) => extensions[0] === extension);
  if (!format?.writer) throw new Problem('file.unwritable', { extensions: WRITABLE_EXTENSIONS.join(', ') });
  const writing = (await format.writer()).write(document, stem);
  const credit = document.source?.credit;
  if (credit && !writing.text.includes(credit))
    writing.notes.push({ key: 'lost.credit', values: { credit } });
  return writing;
}
