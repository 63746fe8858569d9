import { SaxesParser } from 'saxes';
import { Problem } from '../locales/problem';

export interface XmlHandlers {
  /** Element names come without their prefix: `y:ShapeNode` is `ShapeNode`. */
  open(name: string, attributes: Record<string, string>): void;
  close?(name: string): void;
  text?(text: string): void;
}

/** XML as a stream of events. It expands no entity that a file defines, and fetches nothing. */
export class XmlReader {
  private readonly parser = new SaxesParser();
  private ending = false;

  constructor({ open, close, text }: XmlHandlers) {
    const { parser } = this;
    const local = (name: string): string => name.slice(name.indexOf(':') + 1);
    parser.on('opentag', ({ name, attributes }) => open(local(name), attributes));
    if (close) parser.on('closetag', ({ name }) => close(local(name)));
    if (text) for (const event of ['text', 'cdata'] as const) parser.on(event, text);
    parser.on('error', ({ message }) => {
      const key = this.ending
        ? 'file.truncated'
        : message.includes('undefined entity')
          ? 'xml.entity'
          : 'xml.malformed';
      throw new Problem(key, { line: parser.line, column: parser.column });
    });
  }

  get line(): number {
    return this.parser.line;
  }

  write(piece: string): this {
    this.parser.write(piece);
    return this;
  }

  end(): void {
    this.ending = true;
    this.parser.close();
  }
}
