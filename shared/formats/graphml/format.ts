import type { Format } from '../format';

export const graphml: Format = {
  extensions: ['.graphml'],
  reader: () => import('./read'),
};
