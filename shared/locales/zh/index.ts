import { joined } from '../translation';
import { analysis } from './analysis';
import { batch } from './batch';
import { cli } from './cli';
import { editor } from './editor';
import { explain } from './explain';
import { exports } from './exports';
import { field } from './field';
import { formats } from './formats';
import { graphFiles } from './graph-files';
import { learned } from './learned';
import { literals } from './literals';
import { maps } from './maps';
import { replan } from './replan';
import { roads } from './roads';
import { robots } from './robots';
import { search } from './search';
import { tables } from './tables';
import { tiled } from './tiled';
import { window } from './window';

export const zh = joined(
  cli,
  formats,
  maps,
  search,
  window,
  editor,
  explain,
  analysis,
  tables,
  literals,
  graphFiles,
  roads,
  robots,
  tiled,
  replan,
  learned,
  batch,
  field,
  exports,
);
