import type { Format } from '../format';

export const maze: Format = {
  extensions: [],
  reader: () => import('./read'),
};
