import type { Format } from '../format';

export const aispace: Format = {
  extensions: ['.xml'],
  reader: () => import('./read'),
};
