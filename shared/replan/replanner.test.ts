import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit } from '../maps/edits';
import { example } from '../maps/examples/catalogue';
import { drawnGrid } from '../maps/examples/drawn-grid';
import { seeded } from '../maps/generators/random';
import { getEdge } from '../maps/graph';
import { isPassable } from '../maps/grid';
import { placeCount, placeName } from '../maps/places';
import { finish } from '../search/solve';
import { changeableDocuments, plainMap, priceOn, randomChange } from '../testing/random-changes';
import { leastCost, walk } from '../testing/reference';
import { graphOf } from '../testing/run';
import { Episode } from './episode';
import { Replanner } from './replanner';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 80);
const SEEING = { algorithm: 'dstar-lite', sensorRange: null };
const settings = fc.record({
  algorithm: fc.constantFrom('lpastar', 'dstar-lite'),
  sensorRange: fc.constantFrom(null, null, 0, 2, 3.5),
});
const paint = (cell, terrain) => ({ type: 'cells', runs: Int32Array.of(cell, 1, terrain) });
const ticker = (document, settings = SEEING) => {
  const replanner = new Replanner(document, settings);
  return (edits = [], moves = 0) => finish(replanner.tick(edits, moves));
};

/** Plays random changes, then lets the agent walk on in peace. Calls `check` at each frame. */
function play(given, settings, seed, check) {
  const [document, random] = [structuredClone(given), seeded(seed)];
  const [advance, episode] = [ticker(document, settings), new Episode(document, settings)];
  for (let i = 0; i < 30 || episode.tick.status === 'walking'; i++) {
    const from = episode.position;
    const edits =
      i < 30 && random.below(3) > 0
        ? structuredClone(randomChange(document, random, episode.plan()?.places ?? [from]))
        : [];
    for (const edit of edits) applyEdit(document, edit);
    episode.add({ edits, tick: structuredClone(advance(edits, random.below(4))) });
    episode.seek(Infinity);
    check(episode, document, from);
    expect(i).toBeLessThan(2000);
  }
  return episode;
}

test('the agent makes only legal moves, is blocked only if there is no way, and plans the best that it can see', () => {
  const seen = { walking: 0, arrived: 0, blocked: 0 };
  const property = fc.property(changeableDocuments, settings, fc.nat(), (given, settings, seed) => {
    play(given, settings, seed, (episode, { map, query }, from) => {
      const { walked, position, status, placed } = episode.tick;
      const plain = plainMap(map);
      seen[status]++;
      if (!placed) {
        const path = [from, ...walked.places];
        expect([path.at(-1), walk(plain, { path, edges: walked.edges }) >= 0]).toEqual([position, true]);
      }
      const inWall = map.kind === 'grid' && !isPassable(plain, position);
      const best = inWall ? Infinity : leastCost(plain, { ...query, start: position }, priceOn(map));
      const plan = episode.plan();
      if (status === 'blocked') return expect([best, plan]).toEqual([Infinity, null]);
      expect([plan.places[0], status === 'arrived']).toEqual([position, query.goals.includes(position)]);
      if (settings.sensorRange === null)
        expect(Math.abs(plan.cost - best)).toBeLessThanOrEqual(1e-7 * best + 1e-14 * episode.costWalked);
    });
  });
  fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2 * RUNS);
});

test('each repair’s values before are those that the last repair left', () => {
  const property = fc.property(changeableDocuments, settings, fc.nat(), (given, settings, seed) => {
    const values = new Map();
    for (const { afresh, touched } of play(given, settings, seed, () => {}).repairs) {
      if (afresh) values.clear();
      const places = [...touched.places];
      expect(places.map((_, i) => [touched.gBefore[i], touched.rhsBefore[i]])).toEqual(
        places.map((place) => values.get(place) ?? [Infinity, Infinity]),
      );
      places.forEach((place, i) => values.set(place, [touched.g[i], touched.rhs[i]]));
    }
  });
  fc.assert(property, { seed: 2, numRuns: Math.ceil(RUNS / 3), endOnFailure: true });
});

test('seeking in any order gives the state of playing, and a listener can follow it', () => {
  const content = ({ map, query }) =>
    map.kind === 'grid'
      ? [map, query]
      : [map.nodes.name, Array.from({ length: map.edges.length }, (_, id) => getEdge(map, id)), query];
  const stateOf = (episode) =>
    JSON.stringify([
      content(episode.document),
      [episode.position, episode.trail(), episode.plan(), episode.costWalked, episode.repair?.frame],
      episode.unsensed?.subarray(0, placeCount(episode.document.map)),
    ]);
  const property = fc.property(changeableDocuments, settings, fc.nat(), (given, settings, seed) => {
    const follower = structuredClone(given);
    const episode = new Episode(given, settings, (_, edit) => applyEdit(follower, edit));
    const states = [stateOf(episode)];
    for (const frame of play(given, settings, seed, (played) => states.push(stateOf(played))).frames)
      episode.add(frame);
    for (const frame of seeded(seed).shuffled([...states.keys()])) {
      episode.seek(frame);
      expect(stateOf(episode)).toBe(states[frame]);
      expect(JSON.stringify(content(follower))).toBe(JSON.stringify(content(episode.document)));
    }
  });
  fc.assert(property, { seed: 3, numRuns: Math.ceil(RUNS / 4), endOnFailure: true });
});

test('a wall on the agent or the goal blocks it, with the reason, until it is erased', () => {
  const tick = ticker(drawnGrid(['S...G']));
  expect(tick([], 9)).toMatchObject({
    position: 0,
    placed: true,
    plan: { cost: 4 },
    repair: { afresh: true },
  });
  expect(tick([], 1)).toMatchObject({
    position: 1,
    plan: null,
    repair: null,
    walked: { places: [1], cost: 1 },
  });
  for (const [cell, key] of [
    [1, 'replan.agentInWall'],
    [4, 'replan.goalInWall'],
    [3, 'replan.cutOff'],
  ]) {
    expect(tick([paint(cell, 1)], 9)).toMatchObject({
      status: 'blocked',
      reason: { key },
      plan: { cost: null },
    });
    expect(tick([], 9)).toMatchObject({ status: 'blocked', position: 1, plan: null, repair: null });
    expect(tick([paint(cell, 0)])).toMatchObject({
      status: 'walking',
      plan: { cost: 3 },
      repair: { afresh: false },
    });
  }
  expect(tick([], 9)).toMatchObject({ status: 'arrived', position: 4 });
});

test('edits that change no cost, or have been applied already, cause no repair', () => {
  const document = drawnGrid(['S...G', '.#...']);
  const tick = ticker(document);
  tick([], 0);
  tick([], 1);
  const palette = [...document.map.palette, { name: 'mud', colour: null, cost: 5, passable: true }];
  const edits = [
    paint(6, 1),
    { type: 'grid', set: { palette } },
    { type: 'document', set: { title: 'x', query: document.query } },
  ];
  expect(tick(edits, 1)).toMatchObject({ position: 2, placed: false, repair: null });
});

test('a sensor finds a wall only when it comes in range, and the walk stops there', () => {
  const tick = ticker(drawnGrid(['S....#.G', '........']), { ...SEEING, sensorRange: 2 });
  const first = tick();
  expect([first.plan.cost, [...first.sensed]]).toEqual([7, [0, 1, 2, 8, 9]]);
  expect(tick([], 9)).toMatchObject({ position: 3, plan: { cost: 6 }, repair: { afresh: false } });
});

test('a closed road is found from its end, and the agent turns back', () => {
  const romania = example('romania');
  const tick = ticker(romania, { algorithm: 'lpastar', sensorRange: 1 });
  const id = tick().plan.edges.at(-1);
  const { position, plan } = tick(
    [{ type: 'edge', id, edge: { ...getEdge(romania.map, id), closed: true } }],
    9,
  );
  expect([placeName(romania.map, position), plan.cost]).toEqual(['Pitesti', 97 + 80 + 99 + 211]);
});

test('an edge of no cost blocks the agent, with the reason, until it has one', () => {
  const document = graphOf('A-B 1, B-C 0', 'A C');
  const tick = ticker(document);
  expect(tick().reason.key).toBe('unavailable.zeroCost');
  expect(tick([{ type: 'edge', id: 1, edge: { ...getEdge(document.map, 1), cost: 2 } }]).plan.cost).toBe(3);
});
