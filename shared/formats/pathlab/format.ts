import type { Format } from '../format';

export const pathlab: Format = {
  extensions: ['.pathlab'],
  recognises: (text) => /^\s*\{\s*"pathlab"\s*:\s*\d/.test(text),
  reader: () => import('./read'),
  writer: () => import('./write'),
};
