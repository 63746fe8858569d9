import type { Format } from '../format';

export const geojson: Format = {
  extensions: ['.geojson'],
  recognises: (text) =>
    /^\s*\{/.test(text) &&
    /"type"\s*:\s*"(FeatureCollection|(Multi)?LineString)"/i.test(text) &&
    /"(features|coordinates)"\s*:/.test(text),
  choices: ['cost', 'direction', 'positions', 'joinWithin'],
  reader: () => import('./read'),
};
