import type { Format } from '../format';

export const dimacs: Format = {
  extensions: ['.gr'],
  reader: () => import('./read'),
};
