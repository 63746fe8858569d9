import type { Format } from '../format';

const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#).*/g;
const HEADER = /^\s*(?:strict\s+)?(?:di)?graph(?:\s+[\w.\u0080-\uFFFF]+|\s*"[^"]*")?\s*\{/i;

export const dot: Format = {
  extensions: ['.dot', '.gv'],
  recognises: (text) => HEADER.test(text.slice(0, 4096).replace(COMMENT, ' ')),
  choices: ['cost', 'direction', 'positions', 'nodeNames'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
