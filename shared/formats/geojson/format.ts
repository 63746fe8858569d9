import type { Format } from '../format';

export const geojson: Format = {
  extensions: ['.geojson'],
  reader: () => import('./read'),
};
