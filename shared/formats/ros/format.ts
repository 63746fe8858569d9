import type { Format } from '../format';

export const ros: Format = {
  extensions: ['.yaml', '.yml'],
  recognises: (text) => /^image *: /im.test(text) && /^resolution *: /im.test(text),
  choices: ['unknown', 'partlyOccupied'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
