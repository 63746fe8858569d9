import type { Format } from '../format';

export const literal: Format = {
  extensions: ['.py', '.json', '.txt'],
  recognises: (text) => /^\s*\[\s*[[(]/.test(text),
  choices: ['contents', 'wall', 'cost', 'direction', 'positions'],
  reader: () => import('./read'),
  writer: () => import('./write'),
};
