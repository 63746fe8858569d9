import type { robots as english } from '../en/robots';
import type { Translation } from '../translation';

export const robots: Translation<typeof english> = {
  'choice.unknown': '未知单元格',
  'choice.partlyOccupied': '部分占用的单元格',
  'choice.threshold': '暗色的灰度上限',
  'choice.cellSize': '单元格边长（像素）',
  'option.blockedCells': '不可通行',
  'option.freeCells': '可通行',
  'option.dearerCells': '按占用率增加代价',
  'option.darkPixels': '暗色',
  'option.lightPixels': '亮色',

  'read.unknownBlocked_other': '其中 {{number}} 格是未知单元格。',
  'read.unknownFree_other': '{{number}} 个未知单元格可通行。',
  'read.metres': '单元格边长 {{size}} 米，左下角位于 ({{x}}, {{y}})。',
  'read.darkWalls': '每个单元格为 {{size}} × {{size}} 像素，任一像素的灰度低于 {{threshold}} 即为墙。',
  'read.lightWalls': '每个单元格为 {{size}} × {{size}} 像素，任一像素的灰度不低于 {{threshold}} 即为墙。',

  'ros.foreign':
    '这不是 ROS 地图。ROS 地图是给出“image”“resolution”和“origin”的简短 YAML 文件。请选择其他文件。',
  'ros.syntax': '第 {{line}} 行不是有效的 YAML。请把每项设置写成“名称: 值”，其他行以 # 开头。',
  'ros.twice': '第 {{line}} 行：“{{name}}”出现了两次。请只保留一个。',
  'ros.missing': '缺少“{{name}}”。ROS 地图须以“名称: 值”的形式给出“image”“resolution”和“origin”。',
  'ros.image': '第 {{line}} 行“{{text}}”没有指明图片。请给出文件名，例如 map.pgm。',
  'ros.resolution': '第 {{line}} 行“{{text}}”：请用大于 0 的数给出每像素的米数，例如 0.05。',
  'ros.origin':
    '第 {{line}} 行“{{text}}”：请用三个数给出 x、y 和偏航角，小数用小数点，例如 [-1.5, 2.0, 0.0]。',
  'ros.mode': '第 {{line}} 行“{{text}}”：请使用 trinary、scale 或 raw。',
  'ros.negate': '第 {{line}} 行“{{text}}”：请使用 0 或 1。',
  'ros.threshold': '第 {{line}} 行“{{text}}”：请给出 0 到 1 之间的数。',
  'ros.thresholdOrder': 'free_thresh（{{free}}）大于 occupied_thresh（{{occupied}}）。请让前者较小。',
  'ros.noImage': '找不到它的图片“{{name}}”。请把图片放在 YAML 文件所在的文件夹中，再打开该文件。',
  'ros.assumed': '以下设置缺失，已取默认值：{{names}}。',
  'ros.ignored': '以下不是 ROS 地图的设置，已忽略：{{names}}。',
  'ros.partialCost_other': '{{number}} 个部分占用的单元格可通行，代价为 1 加上其占用率。',
  'ros.greyIsFree':
    '灰度 205 通常表示未知，但 free_thresh 为 {{free}} 时它是空地，与 ROS 一致。若要保持未知，请把 free_thresh 设为 0.196。',
  'ros.graph': 'ROS 地图只能保存网格，而这是一张图。请选择其他格式。',
  'ros.noScale': '地图没有以米为单位的比例：已按单元格边长 1 米、原点 (0, 0) 写出。',
  'ros.unknownReopens': '未知单元格仍写为未知：打开该文件时它们不可通行。',

  'picture.foreign': '“{{name}}”不是 PNG、JPEG 或 PGM 图片。请另存为其中一种格式。',
  'picture.damaged':
    '“{{name}}”被截断、已损坏，或是少见的 {{kind}} 变体。请获取完整的副本，或重新保存为 PNG。',
  'picture.tooLarge': '图片有 {{width}} × {{height}} 像素，而总数上限为 8192 × 8192。请缩小图片。',
  'picture.interlaced': '无法读取位深小于 8 的隔行扫描 PNG。请关闭隔行扫描后重新保存。',
  'picture.hasYaml': '图片旁有“{{name}}”。如果它是 ROS 地图，请改为打开它，以保留比例和未知单元格。',
};
