export const tables = {
  'choice.separator': 'Separator',
  'choice.decimal': 'Decimal mark',
  'choice.header': 'First row',
  'choice.fromColumn': 'Edges start at',
  'choice.toColumn': 'Edges end at',
  'option.edgesTable': 'An edge list',
  'option.matrixTable': 'An adjacency matrix',
  'option.gridTable': 'A grid',
  'option.comma': 'Comma',
  'option.semicolon': 'Semicolon',
  'option.tab': 'Tab',
  'option.bar': 'Vertical bar',
  'option.space': 'Spaces',
  'option.decimalPoint': 'Point: 1,234.5',
  'option.decimalComma': 'Comma: 1.234,5',
  'option.header': 'Headings',
  'option.noHeader': 'An edge',
  'option.directionColumn': 'As “{{name}}” says',
  'option.schematicColumns': 'Only a drawing',
  'option.planarColumns': 'To scale, on a plane',
  'option.geographicColumns': 'Longitude and latitude',
  'option.wallOne': '1, and 0 is free',
  'option.wallZero': '0, and other numbers are costs',
  'read.adjacency': 'Read as an adjacency matrix, from row to column.',
  'read.numberedAdjacency': 'Read as an adjacency matrix, from row to column, with nodes numbered from 0.',
  'read.costGrid': 'Numbers above 0 were read as costs, and cells as (row, column).',
  'read.positionsFrom': 'Positions from “{{x}}” and “{{y}}”.',
  'read.eachCostsOne': 'Each edge costs 1.',
  'read.eachCostsLength': 'Each edge costs its length.',
  'read.joined_one': '{{number}} edge is listed both ways, and was counted once.',
  'read.joined_other': '{{number}} edges are listed both ways, and were counted once.',
  'read.titleRows_one': 'Line {{line}}, “{{text}}”, was read as a title.',
  'read.titleRows_other': '{{count}} lines were read as titles, first line {{line}}, “{{text}}”.',
  'lost.terrainNames': 'Terrain was written as its cost, without its names and colours.',
  'lost.neighbourOrder':
    'Each node’s own order of neighbours was left out: they follow the order of the edges.',
  'csv.noMap':
    'No table was found in it. Give one edge to a row, such as “A,B,7”, or a matrix or a grid of numbers.',
  'csv.noRows': 'It has a header, but no rows below it. Add one edge to a row, such as “A,B,7”.',
  'csv.onlyNodes':
    'It lists nodes, but no edges. Open the edge list, and give this as its second file (--with on the command line).',
  'csv.extraTable':
    'Line {{line}} begins a further table, which does not list the nodes of a graph. Keep one map to a file.',
  'csv.strangers':
    'The table at line {{line}} names none of the graph’s nodes. Spell them as the edges do, or remove it.',
  'csv.quotes':
    'Line {{line}}: a quoted cell is not closed, or has text after its closing quote. Check the quotes, and that the file is not truncated.',
  'csv.tooLarge':
    'Line {{line}}: the table has more cells than the largest map. Remove the columns or rows that are not needed.',
  'csv.wideRow':
    'Line {{line}} has {{found}} cells, but the table has {{width}} columns. Put quotes around a name or number that holds the separator.',
  'csv.noName': 'Line {{line}} has no node’s name in column “{{column}}”. Fill it in, or remove the row.',
  'csv.sameColumn': 'Column “{{name}}” cannot give both ends of an edge. Choose two columns.',
  'csv.direction': 'Line {{line}}: “{{text}}” is not a direction. Use one-way or two-way.',
  'csv.twice': 'Line {{line}}: “{{name}}” is listed twice. Keep one of them.',
  'csv.rowLabel':
    'Line {{line}}: the matrix has a row “{{name}}”, but no such column. Spell the labels alike.',
  'csv.notSquare': 'Line {{line}} has {{found}} entries, but the matrix has {{size}} nodes. Make it square.',
  'csv.missingRow': 'The matrix has no row for “{{name}}”: it may be truncated. Give a row for each column.',
  'csv.gridRow':
    'Line {{line}} has {{found}} cells, but the grid’s first row has {{width}}. Make the rows equally long.',
  'csv.gridCell':
    'Line {{line}}, column {{column}}: “{{text}}” is not a cell of a grid. Use a number, # for a wall, S or G.',
  'csv.manyCosts': 'The grid has more than 65,534 different costs. Round them to fewer digits.',
  'csv.position': 'Line {{line}}: “{{text}}” in column “{{column}}” is not a position. Give a number.',
  'csv.degrees':
    'Line {{line}}: “{{text}}” in column “{{column}}” is not in degrees. Give a longitude from -180 to 180 and a latitude from -90 to 90, or choose planar positions.',
  'csv.estimate':
    'Line {{line}}: “{{text}}” in column “{{column}}” is not a heuristic value. Give a number that is not negative.',
  'csv.doubtContents': 'A table of bare numbers like this could be an edge list, a matrix or a grid.',
  'csv.doubtNodes': 'Each row has one name and then numbers, like a table of nodes with no edges.',
  'csv.doubtHeader': 'Line {{line}}, “{{text}}”, could be headings or an edge.',
  'csv.doubtEnds': 'No headings say which columns hold the ends of an edge.',
  'csv.doubtCost': 'Several columns could hold the cost: {{names}}.',
  'csv.doubtDecimal': 'Line {{line}}: the mark in “{{text}}” could set off decimals or thousands.',
  'csv.doubtWall': 'The grid holds 0 and other values besides 1, so its walls could be either 0 or 1.',
  'csv.oneWay':
    'Lines {{line}} and {{otherLine}} give the two directions different costs, so every edge was read as one-way.',
  'csv.bothKept':
    'Lines {{line}} and {{otherLine}} give the two directions different costs. Both were kept, as two-way edges.',
  'csv.unmatched':
    'The matrix is not symmetric. Entries with no equal in the other direction ({{number}}): {{names}}.',
  'csv.noRow': 'The matrix has no row for {{names}}.',
  'csv.zeros_one': '{{number}} entry of 0 was read as no edge, not as an edge that costs nothing.',
  'csv.zeros_other': '{{number}} entries of 0 were read as no edge, not as edges that cost nothing.',
  'csv.zeroWalls_one': '{{number}} cell of 0 was read as a wall.',
  'csv.zeroWalls_other': '{{number}} cells of 0 were read as walls.',
  'csv.blankCosts_one': '{{number}} edge has no cost: it costs 1, or its length on a map to scale.',
  'csv.blankCosts_other': '{{number}} edges have no cost: each costs 1, or its length on a map to scale.',
  'csv.strayRows_one': 'Line {{line}}, “{{text}}”, is not a row of the table, and was ignored.',
  'csv.strayRows_other':
    '{{count}} lines are not rows of the table, and were ignored, such as line {{line}}, “{{text}}”.',
  'csv.unusedColumns': 'Columns that were not used: {{names}}.',
  'csv.lookalikes': 'Names that look alike, but were read as different nodes: {{names}}.',
  'csv.noEdges': 'Listed as nodes, but in no edge: {{names}}.',
  'csv.unplaced': 'The positions were not used, since these nodes have none: {{names}}.',
};
