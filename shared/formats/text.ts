import { Problem } from '../locales/problem';
import { MAX_FILE_BYTES } from '../maps/limits';

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Problem('limit.bytes');
}

export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('file.encoding');
  }
  // UTF-16 without a byte order mark is valid UTF-8, with a NUL after each letter.
  if (text.includes('\0')) throw new Problem('file.encoding');
  return tidyText(text);
}

/** The text as readers expect it: see `Input`. */
export function tidyText(text: string): string {
  if (!/\S/.test(text)) throw new Problem('file.empty');
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

const EXCERPT_LENGTH = 40;

/** As much of a file's text as a message can quote. */
export function excerpt(text: string): string {
  const [line] = text.slice(0, EXCERPT_LENGTH).split('\n');
  return line.length < text.length ? `${line.trimEnd()}…` : line;
}

export function nameList(names: string[], most = 5): string {
  return names.slice(0, most).map(excerpt).join(', ') + (names.length > most ? ', …' : '');
}
