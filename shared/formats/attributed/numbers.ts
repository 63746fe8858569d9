import { Problem } from '../../locales/problem';
import { POSITIONS, type Positions } from '../../maps/graph';
import { excerpt } from '../text';
import { attribute, LONGEST_VALUE, type Element, type Point } from './model';

const DECIMAL = /^[-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** 1,234 is a thousand in one country and one in another. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;

/** NaN for anything that is not plainly a number. */
export function toNumber(text: string): number {
  if (text.length > LONGEST_VALUE) return NaN;
  if (DECIMAL.test(text)) return AMBIGUOUS.test(text) ? NaN : Number(text.replace(',', '.'));
  return /^\+?inf(?:inity)?$/i.test(text) ? Infinity : NaN;
}

export function notNumber({ line }: Element, name: string, text: string): Problem {
  return new Problem('graph.number', { line, name: excerpt(name), text: excerpt(text) });
}

/** Undefined where it is missing, which pandas and igraph write as NaN. */
export function numberOf(element: Element, name: string): number | undefined {
  const text = attribute(element, name);
  if (text === undefined || /^nan$/i.test(text)) return undefined;
  const value = toNumber(text);
  if (Number.isNaN(value)) throw notNumber(element, name, text);
  return value;
}

export function pointOf(element: Element, xName: string, yName: string): Point | undefined {
  const [x, y] = [xName, yName].map((name) => {
    const value = numberOf(element, name);
    if (Math.abs(value ?? 0) === Infinity) throw notNumber(element, name, attribute(element, name)!);
    return value;
  });
  return x === undefined || y === undefined ? undefined : [x, y];
}

/** Between y upwards and y downwards. Subtracting makes no negative zero. */
export function flipped([x, y]: Point): Point {
  return [x, 0 - y];
}

/** The meaning of positions, as Pathlab's writers state it. */
export function statedPositions(text: string | undefined): Positions | undefined {
  return POSITIONS.find((positions) => positions === text?.trim().toLowerCase());
}
