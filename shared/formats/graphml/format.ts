import type { Format } from '../format';

export const graphml: Format = {
  extensions: ['.graphml'],
  recognises: (text) => /^\s*</.test(text) && /<graphml[\s>]/.test(text.slice(0, 4096)),
  choices: ['cost', 'direction', 'positions', 'nodeNames'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
