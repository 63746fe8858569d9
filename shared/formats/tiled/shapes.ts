import type { FullObject } from './library';

export type Point = [x: number, y: number];

/** In cells. A point or a line is not `closed`. */
export interface Shape {
  points: Point[];
  closed: boolean;
}

const ELLIPSE_SIDES = 64;

/** `toCells` takes a point in the object layer's pixels. */
export function shapeOf(object: FullObject, isometric: boolean, toCells: (point: Point) => Point): Shape {
  const { x, y, polygon, polyline, width, height, rotation } = object;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return {
    points: outline(object, isometric).map(([u, v]) =>
      toCells([x + u * cos - v * sin, y + u * sin + v * cos]),
    ),
    closed: polygon ? polygon.length > 2 : !polyline && width > 0 && height > 0,
  };
}

function outline(
  { polygon, polyline, ellipse, gid, alignment, width, height }: FullObject,
  isometric: boolean,
): Point[] {
  const listed = polygon ?? polyline;
  if (listed) return listed.map(({ x, y }) => [x, y]);
  if (ellipse) {
    return Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
      const angle = (2 * Math.PI * side) / ELLIPSE_SIDES;
      return [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2];
    });
  }
  // An isometric tile object is an upright picture. It stands on a square, whose lowest corner is its position.
  const [across, down] = gid && isometric ? [width / 2, width / 2] : [width, height];
  const anchor = !gid ? 'topleft' : isometric ? 'bottomright' : alignment || 'bottomleft';
  const left = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? -across : -across / 2;
  const top = anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? -down : -down / 2;
  return [
    [left, top],
    [left + across, top],
    [left + across, top + down],
    [left, top + down],
  ];
}

export function centreOf({ points }: Shape): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
