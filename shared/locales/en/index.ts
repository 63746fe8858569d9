import { analysis } from './analysis';
import { cli } from './cli';
import { editor } from './editor';
import { explain } from './explain';
import { formats } from './formats';
import { maps } from './maps';
import { search } from './search';
import { window } from './window';

export const en = { ...cli, ...formats, ...maps, ...search, ...window, ...editor, ...explain, ...analysis };
