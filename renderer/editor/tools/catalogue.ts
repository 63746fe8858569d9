import { draggingEnds, goalTool, startTool } from './ends';
import { edgeTool, graphEraser, nodeTool } from './graph-drawing';
import { graphSelect } from './graph-select';
import { brush, gridEraser } from './grid-brush';
import { hand } from './hand';
import type { Tool } from './tool';

interface ToolEntry {
  key: string;
  /** It paints the chosen terrain. */
  paints?: true;
  graph?: Tool;
  grid?: Tool;
}

const CATALOGUE = {
  select: { key: 'V', graph: draggingEnds(graphSelect) },
  brush: { key: 'B', paints: true, grid: draggingEnds(brush) },
  hand: { key: 'H', graph: hand, grid: hand },
  node: { key: 'N', graph: nodeTool },
  edge: { key: 'E', graph: edgeTool },
  start: { key: 'S', graph: startTool, grid: startTool },
  goal: { key: 'G', graph: goalTool, grid: goalTool },
  eraser: { key: 'X', graph: graphEraser, grid: draggingEnds(gridEraser) },
} satisfies Record<string, ToolEntry>;

export type ToolId = keyof typeof CATALOGUE;
export const TOOLS: Record<ToolId, ToolEntry> = CATALOGUE;
export const TOOL_IDS = Object.keys(CATALOGUE) as ToolId[];
export const FIRST_TOOL = { graph: 'select', grid: 'brush' } as const;
