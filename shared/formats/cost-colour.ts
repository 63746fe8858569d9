const LIGHT = [0xd6, 0xcb, 0xa4];
const DARK = [0x8a, 0x5a, 0x32];

/** The colour of a terrain that a file gives only as a cost. A dearer one is darker. `rank` is from 0. */
export function costColour(rank: number, count: number): string {
  const channels = LIGHT.map((light, index) => Math.round(light + ((DARK[index] - light) * rank) / count));
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}
