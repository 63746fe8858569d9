import { analysis } from './analysis';
import { cli } from './cli';
import { editor } from './editor';
import { explain } from './explain';
import { formats } from './formats';
import { graphFiles } from './graph-files';
import { literals } from './literals';
import { maps } from './maps';
import { roads } from './roads';
import { robots } from './robots';
import { search } from './search';
import { tables } from './tables';
import { tiled } from './tiled';
import { window } from './window';

export const zh = {
  ...cli,
  ...formats,
  ...maps,
  ...search,
  ...window,
  ...editor,
  ...explain,
  ...analysis,
  ...tables,
  ...literals,
  ...graphFiles,
  ...roads,
  ...robots,
  ...tiled,
};
