import type { replan as english } from '../en/replan';
import type { Translation } from '../translation';

export const replan: Translation<typeof english> = {
  'algorithm.lpastar': 'LPA*',
  'algorithm.lpastar.about': '地图变化时修复已有搜索的 A*',
  'algorithm.dstar-lite': 'D* Lite',
  'algorithm.dstar-lite.about': '从目标反向搜索，边走边修复',
  'unavailable.zeroCost': '此算法要求每条边的代价都大于 0，而从 {{from}} 到 {{to}} 的边代价为 0。',
  'code.take.rhs': 'n ← min(g, rhs) + h 最小的节点',
  'code.goal.start': '若 n 是起点，返回其路径',
  'code.neighbours.settle': 'g(n) ← rhs(n)；对 n 的每个后继 m',
  'code.neighbours.settleBack': 'g(n) ← rhs(n)；对 n 的每个前驱 m',
  'code.add.rhs': '若经过 n 更便宜，则降低 rhs(m)',
  'step.begin.back': '搜索反向进行，因此 g 是到目标的代价。边界最初只有 {{names}}。',
  'step.start': '取出 {{name}}：它是起点，到目标的代价为 {{g}}。',
  'step.startWaits': '起点还需等待：{{name}}（{{key}}）仍可能通向更便宜的路线。',
  'step.startQueued': '轮到起点时才会检验它。',
  'history.start': '以 g = {{g}} 作为起点取出',
  'never.apartBack': '从未到达：没有从它通往目标的路。',
  'why.overestimateBack':
    '{{name}} 的 h 误导了搜索：h 为 {{h}}，而从起点到那里的真实代价是 {{trueCost}}。最优路径因此停在 f = {{f}}。',
  'replan.agentInWall': '智能体位于 {{name}}，在墙内或离墙太近。请擦除墙或移动起点。',
  'replan.goalInWall': '目标在墙内或离墙太近。请擦除墙或移动目标。',
  'replan.cutOff': '从 {{name}} 无路可达目标。智能体将等待道路打通。',
};
