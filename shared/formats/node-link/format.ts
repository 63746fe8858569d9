import type { Format } from '../format';

export const nodeLink: Format = {
  extensions: [],
  reader: () => import('./read'),
};
