export const batch = {
  'batch.measure.expanded': 'Expanded',
  'batch.measure.generated': 'Generated',
  'batch.measure.searchMs': 'Search time (ms)',
  'batch.measure.cost': 'Path length (cost)',
  'batch.measure.edges': 'Path length (edges)',
  'batch.scatter': '{{y}} by {{x}}',
  'batch.distribution': '{{x}}: cumulative distribution',
  'batch.share': '% of runs at or below',

  'batch.badCount': 'The number of queries must be a whole number from 1 to {{max, number}}.',
  'batch.badThreads': 'The number of threads must be a whole number from 1 to {{max}}.',
  'batch.noPairs': 'No two places on this map are connected. Add an edge, or clear some cells.',
  'batch.scenarioOnGraph': 'A scenario needs a grid, and this map is a graph. Use random queries instead.',
  'batch.otherMap':
    'This scenario is for {{name}}, and its queries do not fit this map. Open that map first.',
  'batch.otherMaps': 'This scenario is for other maps: {{names}}. Open one of them first.',

  'batch.cli.about': 'run, check and time a scenario’s queries, or random ones',
  'batch.cli.file': 'a Moving AI scenario; with --random, a map file or an example',
  'batch.cli.random': 'run this many random queries on the map',
  'batch.cli.seed': 'the seed for --random, 1 unless given',
  'batch.cli.threads': 'how many threads search, 1 unless given',
  'batch.cli.csv': 'write a row for each query to this file',
  'batch.cli.forScenario':
    '{{flag}} is for a scenario, so it cannot go with --random. Leave one of them out.',
  'batch.cli.forRandom': '{{flag}} is for random queries. Add --random, or leave it out.',
  'batch.cli.unsolved': 'No path was found from {{start}} to {{goal}}, though there is one.',
};
