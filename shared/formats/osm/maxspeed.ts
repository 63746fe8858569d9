// Speeds are in km/h.
export const WALKING = 5;
/** What is driven where there is no limit. */
const UNLIMITED = 140;
const MILE = 1.609344;

const UNITS = new Map(Object.entries({ '': 1, 'km/h': 1, kmh: 1, kph: 1, mph: MILE, knots: 1.852 }));

/** Words and zone codes. A code that is not listed with its country has the usual limit of its kind. */
const NAMED = new Map(
  Object.entries({
    none: UNLIMITED,
    walk: WALKING,
    living_street: 10,
    urban: 50,
    rural: 90,
    trunk: 110,
    motorway: 130,
    nsl_single: 60 * MILE,
    nsl_dual: 70 * MILE,
    'at:rural': 100,
    'at:trunk': 100,
    'be:motorway': 120,
    'be-bru:rural': 70,
    'be-bru:urban': 30,
    'be-vlg:rural': 70,
    'bg:motorway': 140,
    'by:motorway': 110,
    'by:urban': 60,
    'ch:motorway': 120,
    'ch:rural': 80,
    'ch:trunk': 100,
    'de:living_street': 7,
    'de:motorway': UNLIMITED,
    'de:rural': 100,
    'dk:rural': 80,
    'es:trunk': 90,
    'fr:rural': 80,
    'gb:motorway': 70 * MILE,
    'nl:rural': 80,
    'nl:trunk': 100,
    'no:motorway': 110,
    'no:rural': 80,
    'pl:motorway': 140,
    'ro:trunk': 100,
    'ru:living_street': 20,
    'ru:motorway': 110,
    'ru:urban': 60,
    'uk:motorway': 70 * MILE,
    'za:rural': 100,
    'za:urban': 60,
  }),
);

/** The speed that a `maxspeed` value in lower case gives, or 0. Of a list, the lowest counts. */
export function parseMaxspeed(maxspeed: string): number {
  const speeds = maxspeed.split(/[;|]/).map((part) => oneSpeed(part.trim()));
  return speeds.reduce((lowest, speed) => (speed > 0 && (speed < lowest || !lowest) ? speed : lowest), 0);
}

function oneSpeed(value: string): number {
  const amount = /^(\d{1,3}(?:[.,]\d+)?) *([a-z/]*)$/.exec(value);
  if (amount) return Number(amount[1].replace(',', '.')) * (UNITS.get(amount[2]) ?? 0);
  const zone = /^([a-z-]+):(?:zone:?)?(\d{1,3})$/.exec(value);
  if (zone) return Number(zone[2]) * (['gb', 'uk', 'us'].includes(zone[1]) ? MILE : 1);
  return NAMED.get(value) ?? NAMED.get(value.slice(value.indexOf(':') + 1)) ?? 0;
}
