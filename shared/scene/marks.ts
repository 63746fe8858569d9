import { Mark } from '../trace/cursor';
import type { Paint } from './figures';
import type { Theme } from './theme';

export const MARKS = Object.values(Mark);

export function isFrontier(mark: number): boolean {
  return mark === Mark.Frontier || mark === Mark.FrontierBack;
}

/** A node with this mark. Dashes round the circle tell the frontier apart without colour. */
export function nodePaint(mark: Mark, theme: Theme, radius: number): Paint {
  const [fill, stroke] = [
    [theme.node, theme.nodeLine],
    [theme.expanded, theme.expandedLine],
    [theme.frontier, theme.frontierLine],
    [theme.cut, theme.cutLine],
    [theme.backExpanded, theme.backLine],
    [theme.backFrontier, theme.backLine],
  ][mark];
  const eighth = (Math.PI * radius) / 4;
  const dash = isFrontier(mark)
    ? [eighth * 0.55, eighth * 0.45]
    : mark === Mark.Cut
      ? [0.1, eighth / 2 - 0.1]
      : undefined;
  return { fill, stroke, strokeWidth: Math.min(2, radius / 4), dash };
}

export function cellColour(mark: Mark, theme: Theme): string {
  return [
    theme.floor,
    theme.expandedCell,
    theme.frontierCell,
    theme.cutCell,
    theme.backExpanded,
    theme.backFrontierCell,
  ][mark];
}
