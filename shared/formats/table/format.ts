import type { Format } from '../format';
import { recognises } from './recognise';

export const table: Format = {
  extensions: ['.csv', '.tsv'],
  recognises,
  choices: [
    'contents',
    'separator',
    'decimal',
    'header',
    'fromColumn',
    'toColumn',
    'cost',
    'direction',
    'positions',
    'wall',
  ],
  second: ['.csv', '.tsv', '.txt'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
