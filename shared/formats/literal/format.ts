import type { Format } from '../format';

export const literal: Format = {
  extensions: ['.py', '.json', '.txt'],
  choices: ['contents', 'wall', 'cost', 'direction', 'positions'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
