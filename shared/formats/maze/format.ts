import type { Format } from '../format';
import { findDrawing } from './drawing';

export const maze: Format = {
  extensions: [],
  recognises: (text) => findDrawing(text) !== null,
  reader: () => import('./read'),
};
