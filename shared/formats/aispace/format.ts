import type { Format } from '../format';

export const aispace: Format = {
  extensions: ['.xml'],
  recognises: (text) => /^\s*</.test(text) && /<SEARCH>\s*<GRAPH>/i.test(text.slice(0, 4096)),
  choices: ['cost', 'direction', 'positions', 'nodeNames'],
  reader: () => import('./read'),
};
