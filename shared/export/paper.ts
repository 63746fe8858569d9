import { pixelOf } from '../scene/colour';
import type { Figure } from '../scene/figures';
import { THEMES, type Theme } from '../scene/theme';

const light: Theme = { ...THEMES.light, canvas: '#ffffff' };

/** Marks differ in lightness here, so that they are still told apart once every colour has been made grey. */
const print: Theme = {
  ...light,
  ...{ text: '#000000', muted: '#444444', wall: '#505050', edge: '#aaaaaa', nodeLine: '#888888' },
  ...{ start: '#000000', goal: '#000000', current: '#808080', path: '#000000', accent: '#333333' },
  ...{
    frontier: '#ffffff',
    frontierLine: '#000000',
    frontierCell: '#a4a4a4',
    link: '#777777',
    cellLink: '#555555',
  },
  ...{
    expanded: '#bbbbbb',
    expandedLine: '#333333',
    expandedCell: '#dcdcdc',
    cutCell: '#ececec',
    margin: '#bcbcbc',
  },
  ...{
    backExpanded: '#b4b4b4',
    backFrontierCell: '#404040',
    onlyFirst: '#a0a0a0',
    onlySecond: '#404040',
    bothRuns: '#dcdcdc',
  },
  ...{ rampLow: '#909090', rampMiddle: '#c0c0c0', rampHigh: '#f0f0f0' },
};

/** The themes of an export, whatever the window's is. */
export const PAPERS = { light, dark: THEMES.dark, print };
export type Paper = keyof typeof PAPERS;
export const PAPER_IDS = Object.keys(PAPERS) as Paper[];

function lightness(pixel: number): number {
  return Math.round(0.2126 * (pixel & 255) + 0.7152 * ((pixel >> 8) & 255) + 0.0722 * ((pixel >> 16) & 255));
}

function grey<T extends string | undefined>(colour: T): T {
  return (colour &&
    `#${lightness(pixelOf(colour)).toString(16).padStart(2, '0').repeat(3)}${colour.slice(7)}`) as T;
}

export function inGrey(figure: Figure): Figure {
  if (figure.kind === 'photo') return { ...figure, grey: true };
  if (figure.kind === 'text') return { ...figure, colour: grey(figure.colour), halo: grey(figure.halo) };
  if (figure.kind !== 'picture') return { ...figure, fill: grey(figure.fill), stroke: grey(figure.stroke) };
  const pixels = figure.bitmap.pixels.map((pixel) => (pixel & 0xff000000) | (lightness(pixel) * 0x010101));
  return { ...figure, bitmap: { ...figure.bitmap, pixels } };
}
