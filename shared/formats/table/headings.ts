const NODE = '(?:node|vertex|city|town|station|place|point|stop)';
const end = (words: string, chinese: string, ordinal: string): RegExp =>
  new RegExp(
    `^(?:${NODE}?(?:${words})${NODE}?(?:id|name)?|(?:${NODE}|name|id|节点|城市)(?:${ordinal})|${chinese})$`,
  );

const ROLES = {
  from: end('from|source|src|origin|start|tail|parent|u', '起点|起始点|出发地|源|源节点|从', '1|a'),
  to: end(
    'to|target|dst|dest|destination|end|head|child|neighbou?r|v',
    '终点|目的地|目标|目标节点|到',
    '2|b',
  ),
  cost: /^(?:edge)?(?:cost|weight|代价|权重|权值|成本)s?$/,
  measure:
    /^(?:dist|length|len$|km$|miles|met(?:er|re)s|(?:travel)?time|duration|minutes|price|w$|距离|长度|里程|时间)/,
  direction: /^(?:direction|type|edgetype|方向|类型)$/,
  oneWay: /^(?:is)?(?:directed|oneway|单向|有向)$/,
  twoWay: /^(?:is)?(?:undirected|twoway|bidirectional|双向|无向)$/,
  id: /^(?:(?:node|vertex|edge)?id|osmid|index|no|key|unnamed0|编号|序号)$/,
  name: new RegExp(`^(?:${NODE}(?:name)?|name|label|state|节点|名称|城市|地点)$`),
  x: /^(?:(?:pos|coord)?x(?:pos|coord|coordinate|坐标)?|easting|横坐标)$/,
  y: /^(?:(?:pos|coord)?y(?:pos|coord|coordinate|坐标)?|northing|纵坐标)$/,
  drawingX: /^drawingx$/,
  drawingY: /^drawingy$/,
  longitude: /^(?:lon|lng|long|longitude|经度)$/,
  latitude: /^(?:lat|latitude|纬度)$/,
  h: /^(?:h\d*$|hn$|hvalue|hsld|heuristic|estimate|sld|straightline|启发|估价)/,
};

export type Role = keyof typeof ROLES;

/** Before the name of a heuristic table, in a column's heading. */
export const H_PREFIX = 'h: ';
const LONGEST_HEADING = 60;

/** What a column with this heading holds, whatever its letter case, punctuation and unit in brackets. */
export function roleOf(heading: string): Role | undefined {
  if (heading.toLowerCase().startsWith(H_PREFIX)) return 'h';
  const word = heading
    .slice(0, LONGEST_HEADING)
    .toLowerCase()
    // Moving a column under `# Cities: name, latitude` takes the comment's opening with it.
    .replace(/^#[^:]*:/, '')
    .replace(/(?<=.)[([（].*|[^\p{L}\p{N}]/gu, '');
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));
}

type Roles = (Role | undefined)[];

export function headsEdges(roles: Roles): boolean {
  return roles.includes('from') && roles.includes('to');
}

export const AXES = [
  ['longitude', 'latitude', 'geographic'],
  ['x', 'y', 'planar'],
  ['drawingX', 'drawingY', 'schematic'],
] as const;

export function headsNodes(roles: Roles): boolean {
  const hasAxes = AXES.some(([x, y]) => roles.includes(x) && roles.includes(y));
  return !headsEdges(roles) && (hasAxes || roles.indexOf('h') > 0);
}
