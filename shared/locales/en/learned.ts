export const learned = {
  'heuristic.learned': 'Learned',
  'cli.train': 'train the learned heuristic on a map, and test it on other queries',
  'cli.train.seed': 'the seed for sampling, 1 unless given',
  'train.seed': 'Seed',
  'train.time': 'Training time',
  'train.tables': 'Tables',
  'train.megabytes': '{{size}} MB',
  'train.queries': 'Held-out queries',
  'train.disagreements': 'Costs that disagreed',
  'train.meanError': 'Mean error',
  'train.expanded': 'Expanded',
  'train.searchTime': 'Search time',
  'train.noQueries': 'No sampled query had a path, so there was nothing to test on.',
  'train.heading': 'Learn a heuristic',
  'train.about':
    'It is trained on this map, never overestimates, and is tested on queries that it has not seen.',
  'train.start': 'Train',
  'train.use': 'Search with It',
  'train.plot': 'Estimates on held-out queries',
  'train.failed': 'Training failed',
  'train.outdated':
    'The map has changed since. A search that needs the model trains it again by itself if it could now mislead.',
};
