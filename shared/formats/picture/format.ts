import type { Format } from '../format';

export const picture: Format = {
  extensions: ['.png', '.jpg', '.jpeg', '.pgm'],
  binary: true,
  reader: () => import('./read'),
};
