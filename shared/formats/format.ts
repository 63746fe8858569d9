import type { Message } from '../locales/translate';
import type { MapDocument } from '../maps/document';
import type { ChoiceName, Choices } from './choices';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface Input {
  title: string;
  /** In lower case, with its dot; empty for pasted text. */
  extension: string;
  /** Empty for pasted text. */
  bytes: Uint8Array;
  /** Decoded at first use: not blank, with no byte order mark and only `\n` between lines. */
  readonly text: string;
  choices: Choices;
  /** A file that the user chose to go with this one: a node table, or a scenario's map. */
  second: NamedBytes | null;
  /** A file that this one names, by a path from its own folder. Null if it is not there. */
  beside(path: string): Promise<Uint8Array | null>;
  /** How much has been read, from 0 to 1. */
  progress(share: number): void;
}

export interface Reading {
  document: MapDocument;
  /** Short sentences on what was read and what was ignored, to be shown one after another. */
  notes: Message[];
  /** The file gave its nodes no positions. */
  needsLayout?: boolean;
  /** The guesses are sound, but a matter of taste: the window shows them before it opens the map. */
  preview?: boolean;
  /** What the data's licence requires to be shown with it. */
  credit?: string;
}

export interface Writing {
  text: string;
  /** Files that go into the same folder. */
  beside?: NamedBytes[];
  /** What the format could not hold. */
  notes: Message[];
}

export interface Format {
  extensions: string[];
  /** A file with one of its extensions is not text, or is too large to be decoded in one piece. */
  binary?: true;
  /** Tells its text at a glance, in linear time. It outranks the extension: downloads and mail add `.txt`. */
  recognises?(text: string): boolean;
  /** All that its reader may ask. */
  choices?: ChoiceName[];
  /** The extensions of a second file that can go with it. */
  second?: string[];
  reader(): Promise<{ read(input: Input): Reading | Promise<Reading> }>;
  /** Writes files of the first extension. `stem` is the file's name without it. */
  writer?(): Promise<{ write(document: MapDocument, stem: string): Writing }>;
}
