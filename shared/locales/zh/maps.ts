import type { maps as english } from '../en/maps';
import type { Translation } from '../translation';

export const maps: Translation<typeof english> = {
  'system.missing': '文件或其所在文件夹不存在。请检查名称。',
  'system.folder': '这是一个文件夹。请选择文件。',
  'system.denied': '没有权限。请换一个位置，或修改其权限。',
  'system.full': '磁盘已满。请释放空间，或换一个磁盘。',
  'system.memory': '内存不足。请尝试较小的地图。',
  'system.unexpected': '发生意外错误：{{detail}}',
  'limit.cells': '{{width}} × {{height}} 的网格过大。单元格总数上限为 8192 × 8192。',
  'limit.nodes': '图的节点数超过了 200 万的上限。',
  'limit.edges': '图的边数超过了 1000 万的上限。',
  'limit.terrains': '网格中不同代价的种数超过了 65,536 的上限。',
  'limit.bytes': '文件超过了 500 MB 的上限。',
  'place.noStart': '还没有起点。请选择一个。',
  'place.noGoal': '还没有目标。请选择一个。',
  'place.unknown': '没有名为“{{name}}”的节点。请检查拼写。',
  'place.notCell': '“{{name}}”不是单元格。请输入两个整数，例如 3,4。',
  'place.offMap': '单元格 {{name}} 在地图之外。地图有 {{width}} 列、{{height}} 行，从 0 开始计数。',
  'place.startInWall': '起点 {{name}} 在墙里。请把它移到空地上。',
  'place.goalInWall': '目标 {{name}} 在墙里。请把它移到空地上。',
  'terrain.floor': '空地',
  'terrain.wall': '墙',
  'example.romania': '罗马尼亚',
  'example.romania.about': '教材中的公路图：A* 找到 418 公里的路线，贪心搜索只找到 450 公里。',
  'example.tutorial-grid': '教程网格',
  'example.tutorial-grid.about': '5 × 5 的小网格，可以手算每一步。',
};
