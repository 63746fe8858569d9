import type { Format } from '../format';

export const dot: Format = {
  extensions: ['.dot', '.gv'],
  reader: () => import('./read'),
};
