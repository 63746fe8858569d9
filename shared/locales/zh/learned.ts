import type { learned as english } from '../en/learned';
import type { Translation } from '../translation';

export const learned: Translation<typeof english> = {
  'heuristic.learned': '学习型',
  'cli.train': '在地图上训练学习型启发函数，并用其他查询检验',
  'cli.train.seed': '抽样所用的随机种子，默认为 1',
  'train.seed': '随机种子',
  'train.time': '训练用时',
  'train.tables': '距离表',
  'train.megabytes': '{{size}} MB',
  'train.queries': '留出查询数',
  'train.disagreements': '代价不一致的查询数',
  'train.meanError': '平均误差',
  'train.expanded': '已扩展',
  'train.searchTime': '搜索用时',
  'train.noQueries': '抽到的查询都没有路径，因此无法检验。',
  'train.heading': '学习启发函数',
  'train.about': '在这张地图上训练，从不高估，并用未见过的查询来检验。',
  'train.start': '训练',
  'train.use': '用它搜索',
  'train.plot': '留出查询上的估计值',
  'train.failed': '训练失败',
  'train.outdated': '地图之后有过改动。如果模型可能因此出错，用到它的搜索会自动重新训练。',
};
