import { suggestEnds } from '../../analysis/suggest-ends';
import type { Translate } from '../../locales/translate';
import { newDocument, type AnyMap, type MapDocument } from '../document';
import { emptyGrid } from '../grid';
import { caves, noiseTerrain, randomWalls } from './ground';
import { addLoops, backtrackerMaze, divisionMaze, primMaze } from './mazes';
import { seeded, type Random } from './random';
import { roadNetwork } from './roads';
import { randomTree } from './tree';

/** The same recipe always gives the same map. */
export interface Recipe {
  generator: GeneratorId;
  seed: number;
  width: number;
  height: number;
  nodes: number;
  /** Percentages. */
  loops: number;
  walls: number;
}

export type RecipeNumber = Exclude<keyof Recipe, 'generator'>;

export const RECIPE_RANGES: Record<RecipeNumber, { min: number; max: number }> = {
  width: { min: 1, max: 65_536 },
  height: { min: 1, max: 65_536 },
  nodes: { min: 1, max: 2_000_000 },
  loops: { min: 0, max: 100 },
  walls: { min: 0, max: 90 },
  seed: { min: 0, max: 999_999_999 },
};

interface Generator {
  reads: RecipeNumber[];
  /** Its far corners may not be connected, so its ends have to be looked for. */
  broken?: true;
  make(recipe: Recipe, random: Random, t: Translate): AnyMap;
}

function maze(carve: typeof primMaze): Generator {
  return {
    reads: ['width', 'height', 'loops', 'seed'],
    make: ({ width, height, loops }, random) => addLoops(carve(width, height, random), loops / 100, random),
  };
}

export const GENERATOR_IDS = [
  'backtracker',
  'prim',
  'division',
  'rooms',
  'caves',
  'noise',
  'walls',
  'empty',
  'roads',
  'tree',
] as const;
export type GeneratorId = (typeof GENERATOR_IDS)[number];

export const GENERATORS: Record<GeneratorId, Generator> = {
  backtracker: maze(backtrackerMaze),
  prim: maze(primMaze),
  division: maze(divisionMaze),
  rooms: {
    reads: ['width', 'height', 'seed'],
    make: ({ width, height }, random) => addLoops(divisionMaze(width, height, random, 13), 0.08, random),
  },
  caves: {
    reads: ['width', 'height', 'seed'],
    broken: true,
    make: ({ width, height }, random) => caves(width, height, random),
  },
  noise: {
    reads: ['width', 'height', 'seed'],
    broken: true,
    make: ({ width, height }, random, t) => noiseTerrain(width, height, random, t),
  },
  walls: {
    reads: ['width', 'height', 'walls', 'seed'],
    broken: true,
    make: ({ width, height, walls }, random) => randomWalls(width, height, walls / 100, random),
  },
  empty: { reads: ['width', 'height'], make: ({ width, height }) => emptyGrid(width, height) },
  roads: { reads: ['nodes', 'seed'], make: ({ nodes }, random) => roadNetwork(nodes, random) },
  tree: { reads: ['nodes', 'seed'], make: ({ nodes }, random) => randomTree(nodes, random) },
};

export const FIRST_RECIPE: Recipe = {
  generator: 'backtracker',
  seed: 1,
  width: 41,
  height: 25,
  nodes: 30,
  loops: 0,
  walls: 25,
};

export function generate(recipe: Recipe, t: Translate): MapDocument {
  const { make, broken } = GENERATORS[recipe.generator];
  const map = make(recipe, seeded(recipe.seed), t);
  const document = newDocument(t(`generator.${recipe.generator}`), map);
  if (broken) document.query = suggestEnds(document);
  if (document.query.start !== null) return document;
  const isFree = (terrain: number): boolean => map.kind === 'grid' && map.palette[terrain].passable;
  const [start, goal] =
    map.kind === 'grid'
      ? [map.cells.findIndex(isFree), map.cells.findLastIndex(isFree)]
      : [0, map.nodes.name.length - 1];
  return start < 0 ? document : { ...document, query: { start, goals: [goal] } };
}
