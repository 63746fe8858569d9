import type { Format } from '../format';

export const picture: Format = {
  extensions: ['.png', '.jpg', '.jpeg', '.pgm'],
  binary: true,
  choices: ['threshold', 'cellSize', 'wall'],
  reader: () => import('./read'),
};
