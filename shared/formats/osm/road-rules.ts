import type { Message } from '../../locales/translate';
import { countNote, namesNote } from '../summary';
import { parseMaxspeed } from './maxspeed';
import { flowOf, type Flow } from './oneway';
import type { Profile } from './profiles';
import { tagValue, type Tags } from './tags';

/** In km/h, along the order of a way's nodes and against it. 0 where that direction is not allowed. */
export interface Speeds {
  forward: number;
  backward: number;
}

const ALLOWED = new Set(['yes', 'designated', 'official', 'permissive', 'destination', 'customers']);
const DENIED = new Set(
  'no private permit agricultural forestry delivery emergency military psv bus use_sidepath'.split(' '),
);
/** Their access tags describe a road that is not there. */
const UNBUILT = new Set(['construction', 'proposed', 'planned', 'abandoned', 'disused', 'razed', 'no']);

/** Reads tags for one means of travel, and keeps count of what it left out or could not read. */
export class RoadRules {
  private otherClass = 0;
  private denied = 0;
  private reversible = 0;
  private restrictions = 0;
  private readonly strangeOneways = new Set<string>();
  private readonly strangeSpeeds = new Set<string>();

  constructor(private readonly profile: Profile) {}

  /** Null for a way that cannot be travelled. */
  speeds(tags: Tags): Speeds | null {
    const { classes, accessKeys, onewayKeys, otherSpeed, drives } = this.profile;
    const kind = tagValue(tags, 'highway') ?? (tagValue(tags, 'route') === 'ferry' ? 'ferry' : undefined);
    if (kind === undefined) return null;
    const suits = classes.has(kind) && (drives || tagValue(tags, 'motorroad') !== 'yes');
    const opened = !UNBUILT.has(kind) && access(tags, accessKeys) === true;
    if (!(suits || opened) || (drives && tagValue(tags, 'area') === 'yes')) {
      this.otherClass++;
      return null;
    }
    const oneway = tagValue(tags, ...onewayKeys);
    if (oneway === 'reversible') {
      this.reversible++;
      return null;
    }

    const flow = this.flow(tags, kind, oneway);
    const [forward, backward] = (['forward', 'backward'] as const).map((side) => {
      const keys = [...accessKeys, 'access'].flatMap((key) => [`${key}:${side}`, key]);
      if ((flow !== 'both' && flow !== side) || access(tags, keys) === false) return 0;
      return (drives && this.limit(tags, side)) || (classes.get(kind) ?? otherSpeed);
    });
    if (forward || backward) return { forward, backward };
    this.denied++;
    return null;
  }

  blocksNode(tags: Tags): boolean {
    const { accessKeys, barriers } = this.profile;
    const barrier = tagValue(tags, 'barrier');
    if (barrier === undefined) return false;
    // A general “access=yes” does not get a car past a bollard.
    return !(access(tags, accessKeys) ?? (!barriers.has(barrier) && access(tags, ['access']) !== false));
  }

  noteRelation(tags: Tags): void {
    if (this.profile.drives && tagValue(tags, 'type') === 'restriction') this.restrictions++;
  }

  notes(): Message[] {
    return [
      ...countNote('read.osm.otherClass', this.otherClass),
      ...countNote('read.osm.denied', this.denied),
      ...countNote('osm.reversible', this.reversible),
      ...countNote('osm.restrictions', this.restrictions),
      ...namesNote('roads.strangeOneway', [...this.strangeOneways]),
      ...namesNote('osm.strangeSpeed', [...this.strangeSpeeds]),
    ];
  }

  private flow(tags: Tags, kind: string, oneway: string | undefined): Flow {
    if (oneway !== undefined) {
      const stated = flowOf(oneway);
      if (stated) return stated;
      this.strangeOneways.add(oneway);
    }
    const junction = tagValue(tags, 'junction');
    const implied = kind === 'motorway' || junction === 'roundabout' || junction === 'circular';
    return implied && this.profile.drives ? 'forward' : 'both';
  }

  private limit(tags: Tags, side: keyof Speeds): number {
    const posted = tagValue(tags, `maxspeed:${side}`, 'maxspeed');
    const speed = parseMaxspeed(posted ?? tagValue(tags, 'maxspeed:type', 'zone:maxspeed') ?? '');
    if (posted !== undefined && speed === 0) this.strangeSpeeds.add(posted);
    return speed;
  }
}

/** The first of the keys that allows or denies settles it. In a list of values, one that allows is enough. */
function access(tags: Tags, keys: string[]): boolean | undefined {
  for (const key of keys) {
    const values = tagValue(tags, key)?.split(';');
    if (values?.some((value) => ALLOWED.has(value.trim()))) return true;
    if (values?.some((value) => DENIED.has(value.trim()))) return false;
  }
  return undefined;
}
