import type { Route } from '../search/spaces/space';
import { polyline, type Figure } from './figures';
import type { Showing } from './showing';
import { contains, distance, toScreen, visibleBox, type Point } from './view';

/** What differs between a graph and a grid. */
interface Ground {
  at(place: number): Point;
  /** Of a place, in screen pixels. */
  radius: number;
  route(route: Route, colour: string, dash?: number[]): Figure[];
}

const ROUTE_DASH = [7, 7];
const MOST_IN_VIEW = 3000;

export function arrowhead(base: Point, tip: Point): Point[] {
  const [dx, dy] = [(tip.x - base.x) * 0.5, (tip.y - base.y) * 0.5];
  return [tip, { x: base.x - dy, y: base.y + dx }, { x: base.x + dy, y: base.y - dx }];
}

export function annotationFigures(
  { annotations = [], overlay, view, theme }: Showing,
  ground: Ground,
): Figure[] {
  const box = visibleBox(view, 200);
  const inView = (place: number): boolean => contains(box, ground.at(place));
  const at = (place: number): Point => toScreen(view, ground.at(place));
  const figures = annotations.flatMap((annotation): Figure[] => {
    const stroke = theme[annotation.ink];
    if (annotation.kind === 'route')
      return ground.route(annotation, stroke, annotation.solid ? undefined : ROUTE_DASH);
    if (annotation.kind === 'rings') {
      const centres = annotation.places.filter(inView).flatMap((place) => Object.values(at(place)));
      return [
        { kind: 'marks', shape: 'circle', centres, radius: ground.radius + 10, stroke, strokeWidth: 2.5 },
      ];
    }
    const { moves } = annotation;
    const [points, heads]: number[][] = [[], []];
    const shown: number[] = [];
    for (let i = 0; i < moves.length; i += 3) if (inView(moves[i]) || inView(moves[i + 1])) shown.push(i);
    const stride = Math.ceil(shown.length / MOST_IN_VIEW);
    for (let i = 0; i < shown.length; i += stride) {
      const [a, b] = [at(moves[shown[i]]), at(moves[shown[i] + 1])];
      const length = distance(a, b) || 1;
      const gap = Math.min(ground.radius + 3, length / 5);
      const along = (pixels: number): Point => ({
        x: a.x + ((b.x - a.x) * pixels) / length,
        y: a.y + ((b.y - a.y) * pixels) / length,
      });
      const base = along(length - gap - Math.min(12, length / 3));
      polyline([along(gap), base], points);
      if (length > 8) polyline(arrowhead(base, along(length - gap)), heads);
    }
    return [
      { kind: 'lines', points, stroke, strokeWidth: shown.length > 200 ? 1 : 3 },
      { kind: 'lines', points: heads, fill: stroke },
    ];
  });
  return [...(overlay?.(view, theme) ?? []), ...figures];
}
