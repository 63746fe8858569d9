import type { graphFiles as english } from '../en/graph-files';
import type { Translation } from '../translation';

export const graphFiles: Translation<typeof english> = {
  'choice.nodeNames': '节点名称来自',
  'option.nodeLabels': '标签',
  'option.nodeIds': '标识符',
  'option.asInFile': '按文件所述',
  'option.edgeLength': '无：每条边代价为其长度',
  'option.drawingOnly': '仅为示意图',
  'option.drawnToScale': '按比例',
  'option.onGlobe': '经度和纬度',
  'read.unitEdges': '每条边的代价为 1。',
  'read.lengthCosts': '每条边的代价为其长度。',
  'read.namedById': '节点以标识符命名，未使用标签。',

  'graph.noNodes': '其中没有节点。请选择其他文件。',
  'graph.lacks': '第 {{line}} 行：<{{element}}> 缺少“{{name}}”。请补上。',
  'graph.sameId': '第 {{line}} 行：又有一个节点的标识符为“{{id}}”。请为每个节点使用不同的标识符。',
  'graph.unknownNode':
    '第 {{line}} 行：一条边连到“{{id}}”，但没有节点使用该标识符。请添加该节点或修正这条边。',
  'graph.number':
    '第 {{line}} 行：“{{name}}”的值为“{{text}}”。请填写 1250 或 7.5 这样的数字，不带单位或千位分隔符。',
  'graph.offGlobe': '第 {{line}} 行：节点的位置不是 ±180 以内的经度和 ±90 以内的纬度。请检查两者是否写反。',
  'graph.attributes': '第 {{line}} 行：不同的属性超过 {{most}} 个。请删除地图用不到的属性。',
  'graph.whichCost': '边上带有数值（{{names}}），但从名称看不出哪个是代价。',
  'graph.otherCosts': '以下属性的值与代价不同，未被采用：{{names}}。',
  'graph.labelsIgnored': '已忽略边的标签。',
  'graph.costIsOne_other': '{{number}} 条边没有代价数值，代价按 1 计。',
  'graph.costIsLength_other': '{{number}} 条边没有代价数值，代价按其长度计。',
  'graph.byArrows_other': '{{number}} 条边已按其箭头改为双向、单向或反向。',
  'graph.sameLabel': '多个节点的标签相同，已在其后加上标识符：{{names}}。',
  'graph.longLabel': '以下节点的标签过长，已改用标识符命名：{{names}}。',
  'graph.otherStarts': '一次搜索只有一个起点，已忽略其他起点：{{names}}。',
  'graph.unplaced_other': '{{number}} 个节点没有位置，已放在其他节点附近，因此位置仅作示意。',
  'graph.fewPositions_other': '只有 {{number}} 个节点有位置，因此已重新布局所有节点。',
  'graph.notGrid': '{{format}} 只能保存图，而这是网格。请选择其他格式。',
  'graph.character': '名称 {{name}} 含有 {{format}} 无法保存的控制字符。请修改名称或选择其他格式。',

  'graphml.foreign': '这不是 GraphML（其最外层元素应为 <graphml>）。请选择其他文件。',
  'graphml.groups_other': '已展开 {{number}} 个分组。只有连着边的分组本身才算节点。',
  'graphml.hyperedges_other': '已忽略 {{number}} 条超边。',
  'graphml.otherGraphs_other': '已忽略第一个图之后的 {{number}} 个图。',
  'aispace.foreign':
    '此 XML 不是 AIspace 搜索图（其最外层元素应为 <SEARCH>）。如果它是其他格式，请改用该格式的扩展名。',
  'dot.foreign': '这不是 DOT 图（应以“graph {”或“digraph {”开头）。请选择其他文件。',
  'dot.syntax':
    '第 {{line}} 行：“{{text}}”在此处不符合 DOT 语法。请检查括号，并给不是单词或数字的名称和值加上引号。',
  'dot.unclosed': '第 {{line}} 行的 {{open}} 没有闭合。请将其闭合；如果文本被截断，请获取完整的副本。',
  'dot.operator': '第 {{line}} 行：“{{text}}”与图的类型不符。digraph 中请用“->”，graph 中请用“--”。',
  'dot.pos': '第 {{line}} 行：“{{name}}”的位置为“{{text}}”。请填写两个数字，如 pos="30,45.5"。',
};
