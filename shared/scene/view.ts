export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The world's point at the middle of the screen, and screen pixels to one unit of the world. */
export interface Camera extends Point {
  scale: number;
}

export interface View extends Camera, Size {
  /** Device pixels to a screen pixel. */
  pixelRatio: number;
}

export function toScreen(view: View, { x, y }: Point): Point {
  return { x: (x - view.x) * view.scale + view.width / 2, y: (y - view.y) * view.scale + view.height / 2 };
}

export function toWorld(view: View, { x, y }: Point): Point {
  return { x: (x - view.width / 2) / view.scale + view.x, y: (y - view.height / 2) / view.scale + view.y };
}

/** The part of the world that is on screen, or within `margin` pixels of it. */
export function visibleBox(view: View, margin = 0): Box {
  const corner = toWorld(view, { x: -margin, y: -margin });
  return {
    ...corner,
    width: (view.width + 2 * margin) / view.scale,
    height: (view.height + 2 * margin) / view.scale,
  };
}

export function boxAround(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Keeps the world's point under `pivot` where it is. */
export function zoomedAt(view: View, pivot: Point, scale: number): Camera {
  const fixed = toWorld(view, pivot);
  return {
    x: fixed.x - (pivot.x - view.width / 2) / scale,
    y: fixed.y - (pivot.y - view.height / 2) / scale,
    scale,
  };
}

export interface Margins {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function fitted(
  box: Box,
  screen: Size,
  { left, right, top, bottom }: Margins,
  maxScale: number,
): Camera {
  const scale = Math.min(
    Math.max(40, screen.width - left - right) / box.width,
    Math.max(40, screen.height - top - bottom) / box.height,
    maxScale,
  );
  return {
    x: box.x + box.width / 2 - (left - right) / 2 / scale,
    y: box.y + box.height / 2 - (top - bottom) / 2 / scale,
    scale,
  };
}

export function boxOnScreen(view: View, box: Box): Box {
  return { ...toScreen(view, box), width: box.width * view.scale, height: box.height * view.scale };
}
