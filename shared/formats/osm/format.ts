import type { Format } from '../format';

export const osm: Format = {
  extensions: ['.osm', '.gz'],
  binary: true,
  recognises: (text) => /^\s*</.test(text) && /<osm[\s>]/.test(text.slice(0, 4096)),
  choices: ['travel'],
  reader: () => import('./read'),
};
