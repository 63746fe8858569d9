import type { Format } from '../format';

export const ros: Format = {
  extensions: ['.yaml', '.yml'],
  reader: () => import('./read'),
};
