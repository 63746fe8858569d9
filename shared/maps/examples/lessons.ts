import type { Translate } from '../../locales/translate';
import { newDocument, type MapDocument } from '../document';
import { addLoops, backtrackerMaze, divisionMaze } from '../generators/mazes';
import { seeded } from '../generators/random';
import { sampleTerrain } from '../terrains';
import { drawnGraph } from './drawn-graph';
import { drawnGrid } from './drawn-grid';

export function tutorialGrid(): MapDocument {
  const document = drawnGrid(['S..#.', '.#.#.', '.#...', '...#.', '....G']);
  document.map.coordinates = 'row-column';
  return document;
}

export function greedyTrap(): MapDocument {
  return drawnGrid(
    [
      '....................',
      '....##########......',
      '.............#......',
      '.............#......',
      '.............#......',
      '.S...........#....G.',
      '.............#......',
      '.............#......',
      '.............#......',
      '....##########......',
      '....................',
    ],
    '8',
  );
}

export function fewestEdges(): MapDocument {
  return drawnGraph(
    { S: [0, 100], A: [210, 0], B: [100, 200], C: [210, 240], D: [320, 200], G: [420, 100] },
    'S-A 8, A-G 9, S-B 2, B-C 3, C-D 2, D-G 3',
  );
}

export function overestimate(): MapDocument {
  return drawnGraph(
    { S: [0, 100, 6], A: [150, 0, 5], B: [150, 200, 12], C: [300, 200, 2], G: [400, 70, 0] },
    'S-A 4, A-G 7, S-B 2, B-C 2, C-G 3',
  );
}

export function reopening(): MapDocument {
  return drawnGraph(
    { S: [0, 100, 2], A: [130, 0, 7], B: [130, 200, 1], C: [260, 100, 1], G: [420, 100, 0] },
    'S>A 1, S>B 1, A>C 1, B>C 3, C>G 6',
  );
}

export function firstMeeting(): MapDocument {
  return drawnGraph(
    { S: [0, 100], M: [200, 0], A: [120, 190], B: [280, 190], G: [400, 100] },
    'S-M 6, M-G 6, S-A 3, A-B 4, B-G 3',
  );
}

export function marsh(t: Translate): MapDocument {
  const document = drawnGrid(
    [
      '..........22........',
      '........222222......',
      '.......22333322.....',
      '......2233333322....',
      '.....223344443322...',
      '.S...223444444322.G.',
      '.....223344443322...',
      '......2233333322....',
      '.......22333322.....',
      '.......2222222......',
      '......222222222.....',
    ],
    '8',
  );
  document.map.palette.push(sampleTerrain(0, t), sampleTerrain(1, t), sampleTerrain(2, t));
  return document;
}

export function pillars(): MapDocument {
  return drawnGrid(
    [
      '......................',
      '.S....##..............',
      '......##.......##.....',
      '......##.......##.....',
      '...............##.....',
      '...##.....###.........',
      '...##.....###.........',
      '..........###....##...',
      '......##.........##...',
      '......##..............',
      '.............##.....G.',
      '.............##.......',
    ],
    '8',
  );
}

export function rooms(): MapDocument {
  const random = seeded(4);
  const grid = { ...addLoops(divisionMaze(61, 41, random, 13), 0.1, random), moves: '8' as const };
  return newDocument('', grid, { start: 2 * 61 + 2, goals: [38 * 61 + 58] });
}

export function maze(): MapDocument {
  const random = seeded(2);
  return newDocument('', addLoops(backtrackerMaze(41, 25, random), 0.1, random), {
    start: 0,
    goals: [41 * 25 - 1],
  });
}
