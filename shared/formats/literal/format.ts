import type { Format } from '../format';

export const literal: Format = {
  extensions: ['.py', '.json', '.txt'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
