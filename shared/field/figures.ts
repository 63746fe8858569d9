import type { AnyMap } from '../maps/document';
import type { Figure } from '../scene/figures';
import type { Tint } from '../scene/findings';
import type { Theme } from '../scene/theme';
import { rampTint } from '../scene/tints';
import type { View } from '../scene/view';
import { covers, type Field } from './field';
import { GraphFigures } from './graph-figures';
import { GridFigures } from './grid-figures';

const kept = new WeakMap<Field, GridFigures | GraphFigures>();

/** What is drawn over the heat map: contours and arrows on a grid, arrows on a graph. Fit for every frame. */
export function fieldFigures(field: Field, map: AnyMap, view: View, theme: Theme): Figure[] {
  if (!covers(field, map)) return [];
  if (!kept.has(field))
    kept.set(field, map.kind === 'grid' ? new GridFigures(field, map) : new GraphFigures(field, map));
  return kept.get(field)!.draw(view, theme);
}

/** The heat map. Places from which no goal can be reached keep their own colour. */
export function fieldTint({ costs, highest }: Field): Tint {
  return rampTint({ key: 'field.cost' }, 0, highest, (place) =>
    costs[place] < Infinity ? costs[place] : NaN,
  );
}
