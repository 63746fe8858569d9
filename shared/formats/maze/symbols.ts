export type Meaning = 'wall' | 'floor' | 'start' | 'goal';

export const SYMBOLS: Record<Meaning, string> = {
  wall: '#█■%Xx',
  floor: '. ·_',
  start: 'SsAa',
  goal: 'GgEeBb',
};

export const MEANINGS = new Map(
  (Object.keys(SYMBOLS) as Meaning[]).flatMap((meaning) =>
    [...SYMBOLS[meaning]].map((symbol): [string, Meaning] => [symbol, meaning]),
  ),
);
