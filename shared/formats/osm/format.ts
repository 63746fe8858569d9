import type { Format } from '../format';

export const osm: Format = {
  extensions: ['.osm', '.gz'],
  binary: true,
  reader: () => import('./read'),
};
