import type { Format } from '../format';

export const tiled: Format = {
  extensions: ['.tmx', '.tmj'],
  reader: () => import('./read'),
};
