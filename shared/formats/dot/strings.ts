import type { Token } from './tokens';

const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

export function plainText({ kind, text }: Token): string {
  if (kind !== 'quoted') return text;
  return text.replace(/\\(["\\\n])/g, (_, character: string) => (character === '\n' ? '' : character));
}

/** What Graphviz shows for a label, on one line. `\N`, the node's own name, is left for the reader. */
export function labelText({ kind, text }: Token): string {
  if (kind === 'html') {
    return text
      .replace(/<(?:br|\/td)\b[^<>]*>/gi, ' ')
      .replace(/<[^<>]*>/g, '')
      .replace(/&(\w+);/g, (whole, name: string) =>
        Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : whole,
      );
  }
  return text.replace(/\\(["\\\nnlr])/g, (_, character: string) => {
    if (character === '\n') return '';
    return 'nlr'.includes(character) ? ' ' : character;
  });
}

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
