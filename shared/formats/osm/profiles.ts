import { WALKING } from './maxspeed';

/** Which ways one means of travel may use, and how fast. Lists of keys go from the specific to the general. */
export interface Profile {
  /** The classes that are open unless a tag says otherwise, with their usual speeds in km/h. */
  classes: Map<string, number>;
  /** The speed on a way of another class, which one of `accessKeys` must open. */
  otherSpeed: number;
  accessKeys: string[];
  onewayKeys: string[];
  /** Those that block a node unless a tag opens it. */
  barriers: Set<string>;
  /** Whether speed limits, turn restrictions and the one-way rule of roundabouts and motorways apply. */
  drives: boolean;
}

const STREETS = {
  trunk: 90,
  trunk_link: 50,
  primary: 70,
  primary_link: 40,
  secondary: 60,
  secondary_link: 40,
  tertiary: 50,
  tertiary_link: 30,
  unclassified: 40,
  residential: 30,
  road: 30,
  service: 15,
  living_street: 10,
};
const PATHS = ['footway', 'path', 'pedestrian', 'steps', 'track', 'corridor', 'platform', 'elevator'];
const SOLID = ['wall', 'fence'];
const POSTS = ['bollard', 'block', 'chain', 'jersey_barrier', 'bus_trap', 'cycle_barrier'];
const WICKETS = ['stile', 'turnstile', 'kissing_gate'];

export const PROFILES = {
  car: {
    classes: new Map(Object.entries({ motorway: 110, motorway_link: 60, ...STREETS })),
    otherSpeed: 15,
    accessKeys: ['motorcar', 'motor_vehicle', 'vehicle'],
    onewayKeys: ['oneway:motorcar', 'oneway:motor_vehicle', 'oneway:vehicle', 'oneway'],
    barriers: new Set([...SOLID, ...POSTS, ...WICKETS]),
    drives: true,
  },
  foot: {
    classes: new Map([...Object.keys(STREETS), ...PATHS, 'ferry'].map((name) => [name, WALKING])),
    otherSpeed: WALKING,
    accessKeys: ['foot'],
    onewayKeys: ['oneway:foot'],
    barriers: new Set(SOLID),
    drives: false,
  },
} satisfies Record<string, Profile>;
