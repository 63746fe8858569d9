import type { Format } from '../format';
import { outerMember } from '../json';

export const pathlab: Format = {
  extensions: ['.pathlab'],
  recognises: (text) => /^\d/.test(outerMember(text, 'pathlab')),
  reader: () => import('./read'),
  writer: () => import('./write'),
};
