import type { Format } from '../format';
import { outerMember } from '../json';

export const geojson: Format = {
  extensions: ['.geojson'],
  recognises: (text) =>
    /^"(Feature|(Feature|Geometry)Collection|(Multi)?(Point|LineString|Polygon))"/i.test(
      outerMember(text, 'type'),
    ),
  choices: ['cost', 'direction', 'positions', 'joinWithin'],
  reader: () => import('./read'),
};
