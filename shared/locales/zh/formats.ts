import type { formats as english } from '../en/formats';
import type { Translation } from '../translation';

export const formats: Translation<typeof english> = {
  'file.empty': '内容为空。请选择包含地图的文件或文本。',
  'file.encoding':
    '文件的编码不是 UTF-8：可能是 UTF-16、GBK 等其他编码，也可能不是文本。如果它是地图，请以 UTF-8 编码重新保存。',
  'file.truncated': '内容被截断：文本在第 {{line}} 行中断。请获取完整的副本。',
  'file.unreadable': 'Pathlab 无法打开这种文件。可以打开的格式有 {{extensions}}。',
  'file.unwritable': 'Pathlab 无法写出这种文件。请使用以下扩展名之一：{{extensions}}。',

  'read.nodes_other': '{{number}} 个节点。',
  'read.twoWay_other': '{{number}} 条双向边。',
  'read.oneWay_other': '{{number}} 条单向边。',
  'read.table': '一张以 {{names}} 为目标的启发值表。',
  'read.openTable': '一张启发值表“{{name}}”，适用于值为 0 的任意目标。',
  'read.grid': '{{width}} × {{height}} 的网格。',
  'read.walls_other': '{{number}} 格墙。',
  'read.matrix': '1 视为墙，单元格按 (行, 列) 读取。',

  'lost.search': '未写入搜索设置。',
  'lost.frame': '未写入地图的原点、比例和单位。',
  'lost.ends': '未写入起点和目标。',
  'lost.walledEnds': '未写入位于墙里的起点或目标。',
  'lost.terrain': '地形已写为普通的空地或墙，不含名称、颜色和代价。',
  'lost.moves': '未写入移动规则：该文件将以默认的 {{moves}} 方向移动打开。',
  'lost.positions': '未写入节点的位置。',
  'lost.closed': '未写入已封闭的边。',
  'lost.traffic': '未写入速度和拥堵程度。',
  'lost.tableGoals': '未写入启发值表的目标：读取时将根据表中的 0 来确定。',

  'pathlab.foreign': '这不是 Pathlab 地图。如果它是其他格式，请改用相应的扩展名。',
  'pathlab.newer':
    '它由较新的 Pathlab 以格式版本 {{version}} 保存，而当前程序只能读取版本 {{supported}}。请更新 Pathlab 后再打开。',
  'pathlab.syntaxAt': '第 {{line}} 行不是有效的 JSON。请检查逗号、引号和括号。',
  'pathlab.syntax': '内容不是有效的 JSON（{{detail}}）。请检查逗号、引号和括号。',
  'pathlab.missing': '缺少“{{path}}”。请补上，或使用该文件较早的副本。',
  'pathlab.unknownKey': '格式中没有“{{path}}”。请检查拼写，或将其删除。',
  'pathlab.choice': '“{{path}}”不能是 {{value}}。请使用以下之一：{{choices}}。',
  'pathlab.invalid': '“{{path}}”的值不能是 {{value}}。请更正，或使用该文件较早的副本。',
  'pathlab.sameName': '有两个节点都叫“{{name}}”。请重命名其中一个。',
  'pathlab.unknownNode': '“{{path}}”中的“{{name}}”不在节点列表里。请检查拼写。',
  'pathlab.negativeCost': '从“{{from}}”到“{{to}}”的边代价为负数（{{cost}}）。代价必须大于或等于 0。',
  'pathlab.terrainCost': '地形“{{symbol}}”的代价为零或负数（{{cost}}）。代价必须大于 0。',
  'pathlab.symbol': '调色板中的符号“{{symbol}}”重复，或与第一个符号长度不同。请修改。',
  'pathlab.rowCount': '网格高度为 {{height}}，但实际有 {{found}} 行。请使两者一致。',
  'pathlab.rowLength': 'y = {{y}} 的一行长度为 {{found}}，而按网格宽度应为 {{expected}}。请使两者一致。',
  'pathlab.cell': '单元格 {{x}},{{y}} 的符号“{{symbol}}”不在调色板中。请改用调色板中的符号。',

  'movingai.foreign': '这不是 Moving AI 地图（应以“type octile”开头）。请选择其他文件。',
  'movingai.header':
    '第 {{line}} 行“{{text}}”不属于文件头。文件头应为“type octile”“height N”“width N”和“map”。',
  'movingai.noSize': '文件头缺少大于 0 的高度或宽度。请在“map”一行之前给出两者。',
  'movingai.truncated': '内容被截断：文件头声明了 {{height}} 行，实际只有 {{found}} 行。请获取完整的副本。',
  'movingai.extraRows': '第 {{line}} 行超出了文件头声明的高度 {{height}}。请删除它，或更正高度。',
  'movingai.rowLength': '第 {{line}} 行长度为 {{found}}，但文件头声明的宽度为 {{width}}。请使两者一致。',
  'movingai.letter': '第 {{line}} 行第 {{column}} 列：“{{letter}}”不是地形符号。请使用 . G @ O T S W 之一。',
  'movingai.water': '水域无法从陆地进入，因此视为不可通行。',
  'movingai.graph': 'Moving AI 地图只能保存网格，而这是一张图。请选择其他格式。',
  'scenario.line':
    '第 {{line}} 行“{{text}}”不是 Moving AI 场景的查询。每条查询应依次给出分组、地图、宽、高、起点 x 和 y、目标 x 和 y 以及长度。',
  'scenario.empty': '场景中没有查询。请选择其他文件。',

  'literal.noMap':
    "没有找到地图。图请写成 {'A': {'B': 1}, 'B': {}}，网格请写成由 0 和 1 组成的行：[[0, 1], [0, 0]]。",
  'literal.unclosed': '第 {{line}} 行的“{{open}}”没有闭合：文本被截断，或缺少括号。请重新完整复制。',
  'literal.mismatch': '第 {{line}} 行：“{{close}}”与第 {{openLine}} 行的“{{open}}”不匹配。请检查括号。',
  'literal.deep': '第 {{line}} 行：括号嵌套过深，不像是地图。请检查括号是否闭合。',
  'literal.code':
    '第 {{line}} 行：“{{text}}”不是纯数据，而代码不会被执行。请检查逗号和引号，并直接写出每个值。',
  'literal.name': '第 {{line}} 行：{{text}} 不是节点名称。请使用带引号的文本或数字。',
  'literal.twice': '第 {{line}} 行：“{{name}}”在同一个字典中出现了两次。请只保留一个。',
  'literal.neighbours': "第 {{line}} 行：无法读取“{{name}}”的邻居。请写成 {'B': 1}、['B'] 或 [('B', 1)]。",
  'literal.cost': '第 {{line}} 行：从“{{from}}”到“{{to}}”的代价是 {{text}}。请给出数字，例如 7 或 7.5。',
  'literal.negativeCost':
    '第 {{line}} 行：从“{{from}}”到“{{to}}”的边代价为负数（{{cost}}）。代价必须大于或等于 0。',
  'literal.estimate': '第 {{line}} 行：“{{name}}”的启发值是 {{text}}。请给出非负数。',
  'literal.unknownEnd': '第 {{line}} 行：{{variable}} 是“{{name}}”，但图中没有这个节点。请检查拼写。',
  'literal.notRow': '第 {{line}} 行：网格的第 {{row}} 行不是列表。请写成 [0, 1, 0]。',
  'literal.rowLength':
    '第 {{line}} 行：网格第 {{row}} 行的长度为 {{found}}，而第 0 行为 {{width}}。请使各行等长。',
  'literal.cell':
    '第 {{line}} 行：单元格 ({{row}}, {{column}}) 是 {{text}}。请用 0 表示空地，1 表示墙，或使用代价数值及 # . S G 之一。',
  'literal.endOffMap':
    '第 {{line}} 行：{{variable}} ({{row}}, {{column}}) 在地图之外。请按 (行, 列) 给出，范围是 (0, 0) 到 ({{lastRow}}, {{lastColumn}})。',
  'literal.endInWall':
    '第 {{line}} 行：{{variable}} ({{row}}, {{column}}) 在墙里。请按 (行, 列) 给出一个空地单元格。',
  'literal.unitCosts_other': '{{number}} 个邻居没有代价，已设为 1。',
  'literal.infinite_other': '{{number}} 个无穷大的代价已视为没有边。',
  'literal.unlisted': '仅作为邻居出现的节点：{{names}}。',
  'literal.tableStrangers': '“{{name}}”中的以下名称不在图中，已忽略：{{names}}。',
  'literal.tableGaps': '“{{name}}”中缺少以下节点，按 0 计：{{names}}。',
  'literal.ignored': '已忽略：{{names}}。',
  'literal.otherText': '已忽略其他代码或文字（最早见于第 {{line}} 行）。',
  'import.notOption': '对这个文件，选项“{{name}}”不能是“{{value}}”。请使用以下之一：{{options}}。',
  'import.notWhole': '“{{value}}”不是 {{min}} 到 {{max}} 之间的整数。',
  'import.notNumber': '“{{value}}”不是 {{min}} 到 {{max}} 之间的数。',
  'xml.malformed': '第 {{line}} 行第 {{column}} 列：XML 格式不正确。请检查标签和引号。',
  'xml.entity': '第 {{line}} 行使用了非标准的 XML 实体。实体不会被展开，请直接写出其文字。',
  'choice.cost': '代价来自',
  'choice.direction': '边',
  'choice.positions': '位置',
  'choice.wall': '墙是',
  'option.noCost': '无：每条边代价为 1',
  'option.twoWay': '双向',
  'option.oneWay': '单向',
  'read.costFrom': '代价来自“{{name}}”。',
  'file.inTheWay': '它需要第二个文件“{{name}}”，但已有同名文件。请换一个名字。',
};
