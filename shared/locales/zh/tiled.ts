import type { tiled as english } from '../en/tiled';
import type { Translation } from '../translation';

export const tiled: Translation<typeof english> = {
  'choice.layers': '阻挡通行的图层',
  'choice.properties': '阻挡通行的属性',
  'choice.cover': '形状占据的单元格',
  'choice.emptyCells': '没有图块的单元格',
  'option.overlapped': '与它重叠的',
  'option.centred': '中心被它覆盖的',
  'option.tileShapes': '带碰撞形状的图块',

  'read.wallsFrom': '墙来自 {{names}}。',
  'read.startFrom': '起点来自 {{names}}。',
  'read.goalsFrom': '目标来自 {{names}}。',

  'tiled.foreign': '这不是 Tiled 地图。请在 Tiled 中另存为 .tmx 或 .tmj。',
  'tiled.tileSet': '这是 Tiled 图块集，不是地图。请打开使用它的地图。',
  'tiled.hexagonal': '这是六边形（hexagonal）地图，而 Pathlab 的单元格是正方形。请使用正交或等距地图。',
  'tiled.staggered': '这是交错（staggered）地图，各行无法对齐成网格。请使用正交或等距地图。',
  'tiled.orientation': '无法读取方向为“{{name}}”的地图。请使用正交或等距地图。',
  'tiled.field': '“{{path}}”缺失，或其值不是 Tiled 会写出的。请改正，或在 Tiled 中重新保存地图。',
  'tiled.fieldAt':
    '第 {{line}} 行：“{{path}}”缺失，或其值不是 Tiled 会写出的。请改正，或在 Tiled 中重新保存地图。',
  'tiled.data':
    '图层“{{name}}”的数据已损坏，或不是应有的 {{width}} × {{height}} 个图块。请在 Tiled 中重新保存地图。',
  'tiled.dataAt':
    '第 {{line}} 行：图层“{{name}}”的数据已损坏，或不是应有的 {{width}} × {{height}} 个图块。请在 Tiled 中重新保存地图。',
  'tiled.deep': '图层组的嵌套超过 {{most}} 层。请把图层移出来。',
  'tiled.noTiles': '这张无限地图没有任何图块，因此没有大小。请先在 Tiled 中绘制。',
  'tiled.tooManyShapes': '形状覆盖的单元格过多（重叠部分重复计数）。请合并形状，或改画在图块层上。',
  'tiled.tooManyCosts': '不同的代价超过 {{most}} 种。请先取整。',
  'tiled.badFile': '地图用到的“{{name}}”已损坏，或不是 Tiled 图块集或模板。请在 Tiled 中重新保存它。',
  'tiled.nothingBlocks':
    '没有名称表明会阻挡通行的图层或属性（如“collision”“walls”）。请选择图层，也可以一个都不选。',
  'tiled.missingFiles': '找不到以下文件，其中定义的墙和代价因此缺失：{{names}}。',
  'tiled.isometric': '等距地图以俯视的正方形单元格显示。',
  'tiled.offsets': '以下图层带有绘制偏移，已忽略该偏移：{{names}}。',
  'tiled.shifted': '单元格 0,0 对应无限地图中的图块 {{x}},{{y}}。',
  'tiled.badCosts': '以下值不是大于 0 的数，未用作代价：{{names}}。',
  'tiled.strayEnds': '以下对象在地图之外或在墙里，未用作起点或目标：{{names}}。',
  'tiled.otherStarts': '搜索只有一个起点，已忽略：{{names}}。',
};
