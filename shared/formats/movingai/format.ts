import type { Format } from '../format';

export const movingai: Format = {
  extensions: ['.map'],
  recognises: (text) => /^\s*type\s+octile\s/i.test(text),
  reader: () => import('./read'),
  writer: () => import('./write'),
};
