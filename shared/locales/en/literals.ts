export const literals = {
  'choice.query': 'Query',
  'choice.contents': 'Read as',
  'read.query': 'Query {{number}} of {{total}}: {{start}} to {{goal}}, with a best cost of {{cost}}.',
  'scenario.option': '{{number}}: {{start}} to {{goal}}, cost {{cost}}',
  'scenario.noMap':
    'Its map, “{{name}}”, is not in the same folder. Put it there, or give it as the second file (--with on the command line).',
  'scenario.badMap':
    'Its map, “{{name}}”, cannot be read as a Moving AI map. Open that file alone to see why.',
  'scenario.otherSize':
    'Line {{line}} is for a map of {{width}} × {{height}}, but the map is {{mapWidth}} × {{mapHeight}}. Use the scenario’s own map.',
  'scenario.offMap':
    'Line {{line}}: cell {{x}},{{y}} is off the map. Correct the line, or choose another query.',
  'scenario.inWall':
    'Line {{line}}: cell {{x}},{{y}} is in a wall. Check that this is the scenario’s own map, or choose another query.',
  'maze.symbol':
    'Line {{line}}, cell {{column}}: “{{symbol}}” is not part of a maze. Use # for a wall, a dot or a space for floor, S for the start and G for a goal.',
  'maze.rowLength':
    'Line {{line}} has {{found}} cells, but the maze’s first row has {{width}}. Make the rows equally long.',
  'maze.twoStarts': 'Line {{line}} marks a second start. Keep one S.',
  'maze.shortRows_one': '{{number}} short row was filled up with floor.',
  'maze.shortRows_other': '{{number}} short rows were filled up with floor.',
  'read.literalWall': '{{wall}} was read as a wall, and cells as (row, column).',
  'read.literalCells': 'Cells were read as (row, column).',
  'read.literalCosts': 'A cell’s number is the cost of entering it.',
  'read.literalBlocked': 'Cells that are negative, infinite or None are walls.',
  'read.literalMatrix': 'Read as an adjacency matrix.',
  'read.literalTriangle': 'Read as a triangular adjacency matrix.',
  'read.literalMirrors_one': '{{number}} edge is listed both ways, and counts once.',
  'read.literalMirrors_other': '{{number}} edges are listed both ways, and count once.',
  'literal.asGrid': 'A grid',
  'literal.asMatrix': 'An adjacency matrix',
  'literal.asEdges': 'A list of edges',
  'literal.noWall': 'No number',
  'literal.shapeDoubt': 'These rows of numbers could be a grid or a graph.',
  'literal.zeroDoubt': 'The grid holds more than 0 and 1, so 0 could be a wall or free.',
  'literal.endsDoubt': 'The start and the goal both lie on a 1, so 1 may be free and 0 the wall.',
  'literal.hintDoubt': 'The text calls both 0 and 1 a wall, or both free.',
  'literal.notSquare':
    'Line {{line}}: the matrix has {{rows}} rows and {{columns}} columns. Give it a row and a column for each node.',
  'literal.unmatched':
    'The matrix is not symmetric. Entries with no equal the other way are one-way ({{total}}): {{names}}.',
  'literal.zeros_one': '{{number}} zero off the diagonal was read as no edge.',
  'literal.zeros_other': '{{number}} zeros off the diagonal were read as no edge.',
  'literal.joined':
    'Line {{line}} seems to have lost its line breaks, so each comment was taken to end where data begins. Check the map.',
  'nodeLink.link':
    'Line {{line}}: an edge cannot be read. Give its “source” and “target”, or write it as (from, to, cost).',
  'nodeLink.sameId': 'Line {{line}}: a second node has the id “{{name}}”. Give each node its own.',
  'nodeLink.unknownNode':
    'Line {{line}}: an edge names “{{name}}”, which is not among the nodes. Check the spelling, or add the node.',
  'nodeLink.costDoubt': 'No attribute of the edges is named like a cost.',
  'nodeLink.byIndex': 'The edges’ ends are not ids, and were read as places in the list of nodes, from 0.',
  'nodeLink.differ': 'The edges are one-way, since some cost more one way than the other.',
  'nodeLink.edgeAttributes': 'Ignored attributes of edges: {{names}}.',
  'nodeLink.nodeAttributes': 'Ignored attributes of nodes: {{names}}.',
  'nodeLink.unitCosts_one': '{{number}} edge has no cost, and was given 1.',
  'nodeLink.unitCosts_other': '{{number}} edges have no cost, and were given 1.',
  'nodeLink.unplaced_one': '{{number}} node has no position, so all were laid out anew.',
  'nodeLink.unplaced_other': '{{number}} nodes have no position, so all were laid out anew.',
  'nodeLink.schematic': 'Only a drawing',
  'nodeLink.planar': 'To scale',
  'nodeLink.geographic': 'Longitude and latitude',
};
