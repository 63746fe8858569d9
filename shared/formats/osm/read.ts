import { Problem } from '../../locales/problem';
import { newDocument } from '../../maps/document';
import { OSM_CREDIT } from '../credits';
import type { Input, Reading } from '../format';
import { summarise } from '../summary';
import { readElements } from './elements';
import { Network } from './network';
import { textPieces } from './pieces';
import { PROFILES } from './profiles';
import { RoadRules } from './road-rules';

export function read(input: Input): Reading {
  const options = (['car', 'foot'] as const).map((value) => ({
    value,
    label: { key: `option.travel.${value}` as const },
  }));
  const travel = input.choices.one('travel', options, 'car');
  let roads = readRoads(input, travel);
  // A park has no road for cars. Refusing it would leave no preview in which to choose walking.
  if (roads.graph.edges.length === 0 && travel === 'car') {
    input.choices.asked.pop();
    const other = input.choices.one('travel', options, 'foot', { key: 'osm.onlyPaths' });
    if (other === 'foot') roads = readRoads(input, other);
  }
  const { graph, notes } = roads;
  if (graph.edges.length === 0) throw new Problem('osm.noRoads');
  return {
    document: newDocument(input.title.replace(/\.osm$/i, ''), graph),
    notes: [...summarise(graph), ...notes],
    credit: OSM_CREDIT,
  };
}

function readRoads(input: Input, travel: keyof typeof PROFILES): ReturnType<Network['build']> {
  const rules = new RoadRules(PROFILES[travel]);
  const network = new Network();
  readElements(textPieces(input), rules, network);
  const { graph, notes } = network.build();
  return { graph, notes: [{ key: `read.osm.${travel}` }, ...rules.notes(), ...notes] };
}
