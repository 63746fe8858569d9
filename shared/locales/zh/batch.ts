import type { batch as english } from '../en/batch';
import type { Translation } from '../translation';

export const batch: Translation<typeof english> = {
  'batch.measure.expanded': '扩展数',
  'batch.measure.generated': '生成数',
  'batch.measure.searchMs': '搜索用时（毫秒）',
  'batch.measure.cost': '路径长度（代价）',
  'batch.measure.edges': '路径长度（边数）',
  'batch.scatter': '{{y}}与{{x}}的关系',
  'batch.distribution': '{{x}}的累积分布',
  'batch.share': '不超过该值的运行占比（%）',

  'batch.badCount': '查询数必须是 1 到 {{max, number}} 之间的整数。',
  'batch.badThreads': '线程数必须是 1 到 {{max}} 之间的整数。',
  'batch.noPairs': '这张地图上没有相互连通的两个位置。请添加一条边，或清空一些格子。',
  'batch.scenarioOnGraph': '场景需要网格，而这张地图是图。请改用随机查询。',
  'batch.otherMap': '这个场景属于 {{name}}，其中的查询与当前地图不符。请先打开那张地图。',
  'batch.otherMaps': '这个场景属于其他地图：{{names}}。请先打开其中一张。',

  'batch.cli.about': '运行场景中的查询或随机查询，核对结果并计时',
  'batch.cli.file': 'Moving AI 场景文件；使用 --random 时为地图文件或示例',
  'batch.cli.random': '在地图上运行指定数量的随机查询',
  'batch.cli.seed': '--random 的随机种子，默认为 1',
  'batch.cli.threads': '用于搜索的线程数，默认为 1',
  'batch.cli.csv': '把结果写入此文件，每个查询一行',
  'batch.cli.forScenario': '{{flag}} 只适用于场景，不能与 --random 同时使用。请去掉其中一个。',
  'batch.cli.forRandom': '{{flag}} 只适用于随机查询。请加上 --random，或去掉它。',
  'batch.cli.unsolved': '从 {{start}} 到 {{goal}} 存在路径，但没有找到。',
};
