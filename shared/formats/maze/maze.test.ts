import { expect, test } from 'vitest';
import { paste, survivesDamage } from '../../testing/pasted';
import { maze } from './format';

const MAZE = '#####\n#S.G#\n#.#..\n';

test.each([
  MAZE,
  `\uFEFF${MAZE.replaceAll('\n', ' \r\n\r\n')}`,
  MAZE.toLowerCase().replaceAll('#', '█'),
  `Maze 1\n\n${MAZE}\n# = wall, S = start`,
  `maze = """\n${MAZE.replace(/^/gm, '    ')}"""`,
  MAZE.replace(/\S/g, '$& '),
  MAZE.replace(/\S/g, '$& ').replaceAll('.', ' '),
  MAZE.replace(/\S(?=\S)/g, '$&\t'),
  MAZE.replace(/\S(?=\S)/g, '$&, '),
  '#####\n#A B#\n# #',
  `maze = ${JSON.stringify(MAZE.trim().split('\n'))}`,
  JSON.stringify(
    MAZE.trim()
      .split('\n')
      .map((row) => [...row]),
  ),
])('%j is the same maze', async (text) => expect((await paste(text)).shown).toBe('#####/#S.G#/#.#..'));

test('a maze can have several goals, or no ends', async () => {
  expect((await paste('G.S#G')).shown).toBe('G.S#G');
  expect((await paste('..#\n#..')).document.query).toEqual({ start: null, goals: [] });
});

test('what was filled in or passed over is said', async () => {
  const { keys } = await paste('Level one\n####\n#S G\n#\n');
  expect(keys).toEqual(['read.grid', 'read.walls', 'maze.shortRows', 'literal.otherText']);
});

test.each([
  [MAZE.replace('#.#..', '#.#.'), 'maze.rowLength {"line":3,"found":4,"width":5}'],
  [MAZE.replace('#.#..', '#.?..'), 'maze.symbol {"line":3,"column":3,"symbol":"?"}'],
  [MAZE.replace('#####', '##?##'), 'maze.symbol {"line":1'],
  [MAZE.replace('#.#', '#S#'), 'maze.twoStarts {"line":3}'],
  [`${'#'.repeat(100_000)}\n${'S\n'.repeat(1000)}`, 'limit.cells'],
])('faulty maze %# is refused', (text, problem) => expect(paste(text)).rejects.toThrow(problem));

test.each([
  "#####\n# A #\n#####\ng = {'A': ['B']}",
  '#####\n#####\nA,B,1',
  'S,A\nA,G\nS,B',
  '0 1 0\n0 0 0',
  '# a\nfrom,to\nS,G',
])('%j is not taken for a maze', (text) => expect(maze.recognises!(text)).toBe(false));

test('a damaged maze opens or is refused', () => survivesDamage(MAZE));
