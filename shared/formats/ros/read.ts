import { Problem } from '../../locales/problem';
import type { Reading } from '../format';

export function read(): Reading {
  throw new Problem('file.unreadable');
}
