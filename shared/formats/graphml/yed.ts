import type { Point } from '../attributed/model';
import type { Scope } from './parse';

/** What yEd shows of a node or an edge. */
export interface Drawn {
  label?: string;
  centre?: Point;
  arrows?: { source: boolean; target: boolean };
}

/**
 * Reads one element of yEd's graphics, as the desktop program or yEd Live spells it. The first label and
 * the first geometry count: a group has a second of each for when it is folded.
 */
export function readGraphics(drawn: Drawn, name: string, attributes: Partial<Record<string, string>>): Scope {
  const text = (label: string): void => {
    drawn.label ||= label.trim();
  };
  const child: Scope['child'] = (element, inner) => readGraphics(drawn, element, inner);
  switch (name) {
    case 'NodeLabel':
    case 'EdgeLabel':
    case 'Label.Text':
      return { text };
    case 'Label':
      text(attributes.Text ?? '');
      return { child: (element, inner) => (element === 'Label.Text' ? child(element, inner) : undefined) };
    case 'Geometry':
    case 'RectD': {
      const [x, y, width, height] = ['X', 'Y', 'Width', 'Height'].map((key) =>
        Number(attributes[key] ?? attributes[key.toLowerCase()] ?? 0),
      );
      const centre: Point = [x + width / 2, y + height / 2];
      if (centre.every(Number.isFinite)) drawn.centre ??= centre;
      return {};
    }
    case 'Arrows': {
      const { source = 'none', target = 'none' } = attributes;
      drawn.arrows = { source: source !== 'none', target: target !== 'none' };
      return {};
    }
    default:
      return { child };
  }
}
