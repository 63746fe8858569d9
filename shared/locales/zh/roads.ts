import type { roads as english } from '../en/roads';
import type { Translation } from '../translation';

export const roads: Translation<typeof english> = {
  'choice.travel': '出行方式',
  'choice.joinWithin': '连接此距离内的点（米，或平面坐标的单位）',
  'option.travel.car': '驾车',
  'option.travel.foot': '步行',
  'option.roads.planar': '平面坐标，y 轴向上',
  'option.roads.degrees': '经度和纬度',
  'option.roads.millionths': '经度和纬度，单位为百万分之一度',
  'option.roads.length': '线的长度',
  'option.roads.oneway': '按“oneway”属性',
  'roads.strangeOneway': '已忽略无法识别的“oneway”值：{{names}}。',

  'read.osm.car': '可驾车的道路，代价以米计。',
  'read.osm.foot': '可步行的道路和小径，代价以米计。',
  'read.osm.otherClass_other': '已略去 {{number}} 条供其他交通方式使用的道路。',
  'read.osm.denied_other': '已略去 {{number}} 条私有或禁行的道路。',
  'read.osm.barriers_other': '路障处的 {{number}} 条边已封闭。',
  'osm.reversible_other': '已略去 {{number}} 条方向随时段变化的道路。',
  'osm.restrictions_other': '已忽略 {{number}} 条转向限制。',
  'osm.cutRoads_other': '{{number}} 条道路因文件缺少其节点而断开。',
  'osm.strangeSpeed': '“maxspeed”为以下值的道路按道路等级取速度：{{names}}。',
  'osm.onlyPaths': '其中没有可驾车的道路。',
  'osm.foreign': '这不是 OpenStreetMap XML（应以 <osm> 开头）。如果它是其他格式地图的压缩包，请先解压。',
  'osm.archive': '压缩包被截断或已损坏。请获取完整的副本。',
  'osm.unpacksTooLarge': '解压后超过了 500 MB 的上限。请使用范围更小的数据。',
  'osm.attribute':
    '第 {{line}} 行：“{{name}}”缺失，或不能是“{{text}}”。编号应为整数，“lat”和“lon”应为度数，例如 42.5。',
  'osm.noRoads':
    '其中没有适合这种出行方式的道路。请改选其他方式，或将带“highway”标签的道路连同其节点一起导出。',

  'read.geojson.geographic': '坐标为经纬度，长度以米计。',
  'read.geojson.planar': '坐标为平面坐标，长度以坐标的单位计。',
  'read.geojson.length': '代价来自长度。',
  'geojson.others_other': '已忽略 {{number}} 个不是线的几何对象。',
  'geojson.emptyLines_other': '{{number}} 条线没有长度，未生成边。',
  'geojson.parts': '这些线构成 {{number}} 个互不相连的网络：线只在共有的点或连接距离内的点处相连。',
  'geojson.notDegrees': '坐标超出了“经度在前、纬度在后”的范围：可能是投影坐标，也可能顺序颠倒。',
  'geojson.foreign': '这不是 GeoJSON（应为带“type”的 JSON 对象）。请选择其他文件。',
  'geojson.geometry':
    '第 {{number}} 个要素没有 GeoJSON 几何对象：其类型是“{{type}}”。请使用 LineString 或 MultiLineString。',
  'geojson.coordinates':
    '第 {{number}} 个要素的坐标无法读取。线应为数对的列表：[[7.42, 43.73], [7.43, 43.74]]。',
  'geojson.noLines': '其中没有具有长度的 LineString 或 MultiLineString。请将道路或小径导出为线。',

  'read.dimacs.geographic': '位置来自“{{file}}”，单位为百万分之一度。',
  'read.dimacs.planar': '位置来自“{{file}}”，为平面坐标。',
  'dimacs.title': '已忽略“{{file}}”中问题行之前的文字（最早见于第 {{line}} 行）。',
  'dimacs.noProblem': '“{{file}}”缺少 DIMACS 问题行“{{form}}”。请把它放在数据之前。',
  'dimacs.line': '“{{file}}”的第 {{line}} 行是“{{text}}”。请写成“{{form}}”，数字形如 7 或 7.5。',
  'dimacs.node': '“{{file}}”的第 {{line}} 行提到节点 {{node}}，但节点编号为 1 到 {{nodes}}。请更正。',
  'dimacs.extra': '“{{file}}”的第 {{line}} 行超出了问题行声明的数量 {{expected}}。请删除它，或更正数量。',
  'dimacs.truncated':
    '“{{file}}”被截断：问题行声明了 {{expected}} 行，实际只有 {{found}} 行。请获取完整的副本。',
  'dimacs.otherGraph':
    '“{{file}}”给出了 {{found}} 个节点的位置，但图中有 {{nodes}} 个节点。请使用这张图自己的坐标文件。',
  'dimacs.placedTwice': '“{{file}}”的第 {{line}} 行再次给出了节点 {{node}} 的位置。请更正其编号。',
  'dimacs.notText': '“{{file}}”为空、已压缩，或编码不是 UTF-8。请将它保存为纯文本。',
};
