// What each public map file holds. Every count was confirmed by a reading that does not use Pathlab.

/**
 * @typedef {object} Expectation
 * @property {string} file Its path in the data folder.
 * @property {string[]} flags
 * @property {object} [counts] What `pathlab info --json` prints.
 * @property {RegExp} [refusal] The reason that it gives instead.
 */

/** @type {(file: string, nodes: number, edges: number) => Expectation} */
const graph = (file, nodes, edges) => ({ file, flags: [], counts: { kind: 'graph', nodes, edges } });

/** @type {(file: string, width: number, height: number, walls: number, ...flags: string[]) => Expectation} */
const grid = (file, width, height, walls, ...flags) => ({
  file,
  flags,
  counts: { kind: 'grid', width, height, walls },
});

/** @type {(file: string, refusal: RegExp) => Expectation} */
const refused = (file, refusal) => ({ file, flags: [], refusal });

/** @type {(name: string, width: number, height: number, walls: number) => Expectation[]} */
const withScenario = (name, ...counts) =>
  ['.map', '.map.scen'].map((extension) => grid(`movingai/${name}${extension}`, ...counts));

/** @type {Expectation[]} */
export const EXPECTATIONS = [
  refused('SOURCES.md', /not a kind of file/),

  graph('graphs/aispace-search_tree.xml', 12, 11),
  graph('graphs/boost-weights.dot', 4, 4),
  graph('graphs/clust4.dot', 10, 13),
  graph('graphs/football.graphml', 115, 613),
  graph('graphs/fsm.dot', 9, 14),
  graph('graphs/germany_routes.csv', 10, 11),
  graph('graphs/got-edges.csv', 107, 352),
  graph('graphs/ospf-graph.dot', 27, 46),
  graph('graphs/romania-matrix.csv', 20, 43),
  graph('graphs/romania-two-sections.csv', 20, 23),
  refused('graphs/transport-nodes.csv', /nodes, but no edges/),
  graph('graphs/transport-relationships.csv', 12, 15),
  graph('graphs/yed-UC01.graphml', 8, 12),

  ...withScenario('8room_000', 512, 512, 55502),
  ...withScenario('AR0011SR', 512, 512, 141686),
  ...withScenario('Aftershock', 512, 512, 96068),
  ...withScenario('Berlin_0_1024', 1024, 1024, 253828),
  ...withScenario('arena', 49, 49, 347),
  ...withScenario('brc202d', 530, 481, 211779),
  ...withScenario('den312d', 65, 81, 2820),
  ...withScenario('maze512-32-0', 512, 512, 8304),
  ...withScenario('random512-10-0', 512, 512, 26244),

  graph('roads/andorra.osm.gz', 16583, 16896),
  graph('roads/bautzen.osm', 197, 201),
  graph('roads/geojson-path-finder-network.json', 890, 888),
  graph('roads/monaco.osm', 3020, 3168),
  graph('roads/osmnx-piedmont.graphml', 351, 945),
  graph('roads/rome99.gr', 3353, 8870),

  grid('ros/aws-warehouse/map.yaml', 286, 423, 27280),
  grid('ros/aws-warehouse/map_rotated.png', 286, 423, 4855),
  grid('ros/nav2/depot.yaml', 604, 307, 5947),
  grid('ros/nav2/depot.pgm', 604, 307, 5947),
  grid('ros/nav2/depot_speed.yaml', 604, 307, 3735),
  grid('ros/nav2/depot_speed.pgm', 604, 307, 32437),
  grid('ros/turtlebot3/map.yaml', 384, 384, 139517),
  grid('ros/turtlebot3/map.pgm', 384, 384, 795),

  refused('tiled/all_layer_types/tileset.json', /tile set, not a map/),
  refused('tiled/desert.tmx', /--layers/),
  grid('tiled/desert.tmx', 40, 40, 0, '--layers', ''),
  refused('tiled/desert.tsx', /not a kind of file/),
  ...['b64_gzip', 'b64_zlib', 'b64_zstd', 'infinite_map'].map((name) =>
    grid(`tiled/encodings/${name}.json`, 8, 6, 48, '--layers', 'Tile Layer 1'),
  ),
  refused('tiled/hexagonal-mini.tmx', /hexagonal/),
  grid('tiled/orthogonal-outside.tmx', 45, 31, 190, '--layers', 'Fringe'),
  grid('tiled/tuxemon-town.json', 40, 40, 691),
];

/** By their paths from the data folder. */
export const ROMANIAS = [
  'graphs/romania-matrix.csv',
  'graphs/romania-two-sections.csv',
  '../cases/romania.py',
];
