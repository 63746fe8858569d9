export const replan = {
  'algorithm.lpastar': 'LPA*',
  'algorithm.lpastar.about': 'A* that repairs its search when the map changes',
  'algorithm.dstar-lite': 'D* Lite',
  'algorithm.dstar-lite.about': 'Searches from the goal, and repairs as the agent walks',
  'unavailable.zeroCost':
    'This algorithm needs every edge to cost more than 0, and the one from {{from}} to {{to}} costs 0.',
  'code.take.rhs': 'n ← the lowest min(g, rhs) + h',
  'code.goal.start': 'if n is the start, return its path',
  'code.neighbours.settle': 'g(n) ← rhs(n); for each m after n',
  'code.neighbours.settleBack': 'g(n) ← rhs(n); for each m before n',
  'code.add.rhs': 'if cheaper via n, lower rhs(m)',
  'step.begin.back': 'The search runs backwards, so g is the cost to the goal. It starts with {{names}}.',
  'step.start': 'Took {{name}}: it is the start, and its way to the goal costs {{g}}.',
  'step.startWaits': 'The start must wait: {{name}} at {{key}} may still lead to a cheaper route.',
  'step.startQueued': 'The start is tested only when its turn comes.',
  'history.start': 'Taken as the start at g = {{g}}',
  'never.apartBack': 'Never reached: no way leads from it to a goal.',
  'why.overestimateBack':
    'The h of {{name}} misled it: {{h}}, where the way there from the start costs {{trueCost}}. That held up the best path at f = {{f}}.',
  'replan.agentInWall':
    'The agent is in a wall at {{name}}, or too near one. Erase the wall or move the start.',
  'replan.goalInWall': 'The goal is in a wall, or too near one. Erase the wall or move the goal.',
  'replan.cutOff': 'No way leads from {{name}} to a goal. The agent waits for one to open.',
};
