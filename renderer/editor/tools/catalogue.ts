import { draggingEnds, goalTool, startTool } from './ends';
import { edgeTool, graphEraser, nodeTool } from './graph-drawing';
import { graphSelect } from './graph-select';
import { brush, fill, gridEraser, line, picker, rectangle } from './grid-drawing';
import { gridSelect } from './grid-select';
import { hand } from './hand';
import type { Tool } from './tool';

interface ToolEntry {
  key: string;
  /** It paints the chosen terrain. */
  paints?: true;
  /** It has the brush's size. */
  sized?: true;
  graph?: Tool;
  grid?: Tool;
}

const CATALOGUE = {
  select: { key: 'V', graph: draggingEnds(graphSelect), grid: draggingEnds(gridSelect) },
  hand: { key: 'H', graph: hand, grid: hand },
  node: { key: 'N', graph: nodeTool },
  edge: { key: 'E', graph: edgeTool },
  brush: { key: 'B', paints: true, sized: true, grid: draggingEnds(brush) },
  line: { key: 'L', paints: true, sized: true, grid: line },
  rectangle: { key: 'P', paints: true, grid: rectangle },
  fill: { key: 'F', paints: true, grid: fill },
  picker: { key: 'I', grid: picker },
  eraser: { key: 'X', sized: true, graph: graphEraser, grid: draggingEnds(gridEraser) },
  start: { key: 'S', graph: startTool, grid: startTool },
  goal: { key: 'G', graph: goalTool, grid: goalTool },
} satisfies Record<string, ToolEntry>;

export type ToolId = keyof typeof CATALOGUE;
export const TOOLS: Record<ToolId, ToolEntry> = CATALOGUE;
export const TOOL_IDS = Object.keys(CATALOGUE) as ToolId[];
export const FIRST_TOOL = { graph: 'select', grid: 'brush' } as const;
export const BRUSH_SIZES = [1, 2, 3, 5, 9, 17, 33, 65];
