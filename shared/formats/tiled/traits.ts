import { BETWEEN } from '../choices';
import { excerpt } from '../text';
import type { Property } from './schema';

/** What a tile, an object or a layer says of itself. */
export interface Traits {
  /** Each could mean that it blocks: `collides`, `walkable=false`, `class=Wall`, SHAPES. */
  marks: string[];
  /** The value of its `cost` property, as written. */
  cost?: string;
}

export const SHAPES = 'collision-shapes';

const BLOCKING =
  /\b(collisions?|collid(es?|ers?|able)|walls?|obstacles?|block(ed|ers?|ing)|solids?|impassable|unwalkable)\b|碰撞|墙|障碍/;
const NEGATION = /\b(no|non|not)\b/;
const WALKABLE = /\b(walkable|passable|walk)\b/;
const START = /^((player )?(start|spawn)( point| position)?|player|起点)$/;
const GOAL = /^((goal|end|exit|finish|target|destination)( point| position)?|终点|目标)$/;

/** `playerStart_2` is `player start`. */
function words(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

export function saysBlocking(name: string): boolean {
  const said = words(name);
  if (name.endsWith('=false')) return WALKABLE.test(said) && !NEGATION.test(said);
  return NEGATION.test(said) ? WALKABLE.test(said) : BLOCKING.test(said);
}

export function endNamed(...names: string[]): 'start' | 'goal' | undefined {
  const said = names.map(words);
  if (said.some((each) => START.test(each))) return 'start';
  return said.some((each) => GOAL.test(each)) ? 'goal' : undefined;
}

/** A name as the value of a choice of many. */
export function optionName(name: string): string {
  return name.replaceAll(BETWEEN, ' ').trim();
}

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^(true|yes|1)$/i.test(value));
}

/** Of two properties with one name the later counts, as an object's own outranks its tile's. */
export function traitsOf(properties: Property[], className: string, hasShapes = false): Traits {
  const traits: Traits = { marks: [] };
  for (const [name, value] of new Map(properties.map(({ name, value }) => [optionName(name), value]))) {
    const text = typeof value === 'object' ? '…' : String(value ?? '');
    if (name.toLowerCase() === 'cost') traits.cost = excerpt(text);
    else if (name && isTrue(value)) traits.marks.push(name);
    else if (/^(false|no|0)$/i.test(text) && WALKABLE.test(words(name))) traits.marks.push(`${name}=false`);
  }
  if (className) traits.marks.push(`class=${optionName(className)}`);
  if (hasShapes) traits.marks.push(SHAPES);
  return traits;
}
