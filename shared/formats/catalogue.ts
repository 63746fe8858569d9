import { Problem } from '../locales/problem';
import type { Message } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import { splitFileName } from './file-name';
import type { Format, Input, Writing } from './format';
import { checkFileSize, decodeText, tidyText } from './text';

// Readers and writers load on demand, so that a command that needs none starts quickly.
const CATALOGUE = {
  pathlab: {
    extensions: ['.pathlab'],
    signature: /^\s*\{\s*"pathlab"\s*:\s*\d/,
    reader: () => import('./pathlab/read'),
    writer: () => import('./pathlab/write'),
  },
  movingai: {
    extensions: ['.map'],
    signature: /^\s*type\s+octile\s/i,
    reader: () => import('./movingai/read'),
    writer: () => import('./movingai/write'),
  },
  literal: {
    extensions: ['.py', '.json', '.txt'],
    reader: () => import('./literal/read'),
    writer: () => import('./literal/write'),
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof CATALOGUE;
const FORMATS: Record<FormatId, Format> = CATALOGUE;
const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

/** Each with its dot, in lower case. */
export const READABLE_EXTENSIONS: string[] = FORMAT_IDS.flatMap((id) => FORMATS[id].extensions);
export const WRITABLE_EXTENSIONS: string[] = FORMAT_IDS.flatMap((id) =>
  FORMATS[id].writer ? [FORMATS[id].extensions[0]] : [],
);

export interface Opened {
  document: MapDocument;
  format: FormatId;
  /** Short sentences on what was read and what was ignored, to be shown one after another. */
  notes: Message[];
}

export interface ReadOptions {
  /** False leaves the nodes of a graph without positions at the origin, for callers that draw nothing. */
  layout?: boolean;
}

export async function readMap(
  fileName: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Opened> {
  const { base, stem, extension } = splitFileName(fileName);
  if (extension === '.scen') throw new Problem('file.scenario');
  const named = FORMAT_IDS.find((id) => FORMATS[id].extensions.includes(extension));
  if (!named) throw new Problem('file.unreadable', { extensions: READABLE_EXTENSIONS.join(', ') });
  const opened = await read({ title: stem, text: decodeText(bytes) }, named, options);
  if (opened.format !== 'pathlab')
    opened.document.source = { file: base, format: opened.format, choices: {} };
  return opened;
}

export async function readPastedMap(title: string, text: string): Promise<Opened> {
  checkFileSize(text.length);
  return read({ title, text: tidyText(text) }, 'literal', {});
}

async function read(input: Input, presumed: FormatId, { layout = true }: ReadOptions): Promise<Opened> {
  const format = FORMAT_IDS.find((id) => FORMATS[id].signature?.test(input.text)) ?? presumed;
  const { document, notes, needsLayout } = (await FORMATS[format].reader()).read(input);
  if (layout && needsLayout && document.map.kind === 'graph') {
    const { forceLayout } = await import('../layout/force');
    Object.assign(document.map.nodes, forceLayout(document.map));
  }
  return { document, format, notes };
}

export async function writeMap(fileName: string, document: MapDocument): Promise<Writing> {
  const { extension } = splitFileName(fileName);
  const format = Object.values(FORMATS).find(({ extensions }) => extensions[0] === extension);
  if (!format?.writer) throw new Problem('file.unwritable', { extensions: WRITABLE_EXTENSIONS.join(', ') });
  return (await format.writer()).write(document);
}
