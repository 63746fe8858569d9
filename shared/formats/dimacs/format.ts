import type { Format } from '../format';

export const dimacs: Format = {
  extensions: ['.gr'],
  recognises: (text) => /^[ \t]*p[ \t]+sp[ \t]+\d+[ \t]+\d+[ \t]*$/im.test(text.slice(0, 1 << 16)),
  choices: ['direction', 'positions'],
  second: ['.co'],
  reader: () => import('./read'),
};
