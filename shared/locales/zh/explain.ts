import type { explain as english } from '../en/explain';
import type { Translation } from '../translation';

export const explain: Translation<typeof english> = {
  'step.begin': '边界中最初只有 {{names}}。',
  'step.nameAt': '{{name}}（{{key}}）',
  'step.andMore_other': '{{names}} 及另外 {{count, number}} 个',
  'step.expand.best': '扩展 {{name}}：它的 {{letter}} = {{key}} 最小。',
  'step.expand.tied': '扩展 {{name}}：它的 {{letter}} = {{key}} 与 {{other}} 并列最小，平局时取{{rule}}。',
  'step.expand.queue': '扩展 {{name}}：它等待得最久。',
  'step.expand.stack': '扩展 {{name}}：它是最深分支上的下一个。',
  'step.joins_other': '{{names}} 加入边界。',
  'step.cheaper': '这样到 {{name}} 更便宜：g 从 {{from}} 降为 {{to}}。',
  'step.nothingNew': '它没有带来新的去处。',
  'step.goalWaits': '目标还需等待：{{name}}（{{key}}）仍可能通向更便宜的路线。',
  'step.goalQueued': '轮到目标时才会检验它。',
  'step.goal': '取出 {{name}}：它是目标，到达的代价为 {{g}}。',
  'step.goalOnSight': '{{name}} 是目标，按当前规则一经生成即停止。代价为 {{g}}。',
  'step.skip': '跳过 {{name}}（g = {{g}}）：它已被扩展，或已知更便宜的走法。',
  'tie.lower-g': 'g 较小者，再按名称',
  'tie.higher-g': 'g 较大者，再按名称',
  'tie.name': '名称靠前者',
  'tie.path': '整条路径按名称靠前者',
  'tie.oldest': '最早加入者',
  'tie.newest': '最新加入者',
};
