import type { Format } from '../format';

export const table: Format = {
  extensions: ['.csv', '.tsv'],
  reader: () => import('./read'),
};
