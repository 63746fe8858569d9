export const explain = {
  'step.begin': 'The frontier starts with {{names}}.',
  'step.nameAt': '{{name}} at {{key}}',
  'step.andMore': '{{names}} and {{count, number}} more',
  'step.expand.best': 'Expanded {{name}}: its {{letter}} = {{key}} is the lowest.',
  'step.expand.tied':
    'Expanded {{name}}: its {{letter}} = {{key}} ties with {{other}} for the lowest, and ties go to {{rule}}.',
  'step.expand.queue': 'Expanded {{name}}: it has waited longest.',
  'step.expand.stack': 'Expanded {{name}}: it is the next one on the deepest branch.',
  'step.joins_one': '{{names}} joins the frontier.',
  'step.joins_other': '{{names}} join the frontier.',
  'step.cheaper': '{{name}} is cheaper this way: g falls from {{from}} to {{to}}.',
  'step.nothingNew': 'It leads nowhere new.',
  'step.goalWaits': 'The goal must wait: {{name}} at {{key}} may still lead to a cheaper route.',
  'step.goalQueued': 'The goal is tested only when its turn comes.',
  'step.goal': 'Took {{name}}: it is a goal, reached at a cost of {{g}}.',
  'step.goalOnSight': '{{name}} is a goal, and these rules stop as soon as one is generated. It costs {{g}}.',
  'step.skip':
    'Skipped {{name}} at g = {{g}}: it has been expanded already, or a cheaper way to it is known.',
  'step.begin.twoWay': 'One frontier sets out from the start and another from the goal: {{names}}.',
  'step.begin.depth': 'Iteration {{iteration}} begins at {{names}}, with a depth limit of {{bound}}.',
  'step.begin.f':
    'Iteration {{iteration}} begins with {{names}}. Its bound is {{bound}}, the lowest f that was cut off last time.',
  'step.expand.hill': 'Expanded {{name}}: its h = {{key}} is the lowest left on the deepest branch.',
  'step.expand.beam': 'Expanded {{name}}: its h = {{key}} is the lowest left in this level’s beam.',
  'step.side.forward': 'From the start:',
  'step.side.back': 'From the goal:',
  'step.reopened':
    '{{name}} was expanded already, but is cheaper this way, so it is reopened: g falls from {{from}} to {{to}}.',
  'step.cut.beam': 'Cut off {{name}}: its h = {{key}} is not among this level’s best {{width}}.',
  'step.cut.depth': 'Cut off {{name}}: it is not a goal, and lies at the depth limit of {{bound}}.',
  'step.cut.f': 'Cut off {{name}}: its f = {{key}} is over the bound of {{bound}}.',
  'step.cut.best': 'Cut off {{name}}: at f = {{key}} it cannot beat the best so far, {{bound}}.',
  'step.goalBest':
    '{{name}} is a goal, reached for {{g}}: the best so far. The search goes on in case there is a cheaper way.',
  'step.meets': 'The two sides meet at {{name}}, which makes a path of {{bound}}.',
  'step.met.layers':
    'The sides grew by whole layers, so their first meeting, at {{name}}, has the fewest edges.',
  'tie.lower-g': 'the lower g, then the name',
  'tie.higher-g': 'the higher g, then the name',
  'tie.name': 'the first by name',
  'tie.path': 'the first by whole path',
  'tie.oldest': 'the oldest',
  'tie.newest': 'the newest',
  'step.met.either':
    'Any better path would pass through both frontiers, and one of them has no f below {{bound}}. So the path through {{name}} is the answer.',
  'step.met.sum':
    'The two sides’ lowest g now add up to at least {{bound}}, so no path can beat the one through {{name}}.',
  'step.expand.side': 'Expanded {{name}}: its {{letter}} = {{key}} is the lowest on this side.',
  'step.begin.firstF': 'Iteration 1 begins with {{names}}. Its bound is the start’s own f, {{bound}}.',
};
