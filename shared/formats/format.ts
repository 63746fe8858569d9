import type { Message } from '../locales/translate';
import type { MapDocument } from '../maps/document';

export interface Input {
  title: string;
  /** Not blank, with no byte order mark and only `\n` between lines. */
  text: string;
}

export interface Reading {
  document: MapDocument;
  /** Short sentences on what was read and what was ignored, to be shown one after another. */
  notes: Message[];
  /** The file gave its nodes no positions. */
  needsLayout?: boolean;
}

export interface Writing {
  text: string;
  /** What the format could not hold. */
  notes: Message[];
}

export interface Format {
  extensions: string[];
  /** How such a file begins. It outranks the extension, since downloads and mail often add `.txt`. */
  signature?: RegExp;
  reader(): Promise<{ read(input: Input): Reading }>;
  /** Writes files of the first extension. */
  writer?(): Promise<{ write(document: MapDocument): Writing }>;
}
