export const tiled = {
  'choice.layers': 'Layers that block',
  'choice.properties': 'Properties that block',
  'choice.cover': 'A shape takes the cells',
  'choice.emptyCells': 'Cells with no tile are',
  'option.overlapped': 'That it overlaps',
  'option.centred': 'Whose centres it covers',
  'option.tileShapes': 'Tiles with collision shapes',

  'read.wallsFrom': 'Walls from {{names}}.',
  'read.startFrom': 'Start from {{names}}.',
  'read.goalsFrom': 'Goals from {{names}}.',

  'tiled.foreign': 'This is not a Tiled map. Save it from Tiled as .tmx or .tmj.',
  'tiled.tileSet': 'This is a Tiled tile set, not a map. Open a map that uses it.',
  'tiled.hexagonal':
    'This is a hexagonal map, and Pathlab’s cells are square. Use an orthogonal or isometric map.',
  'tiled.staggered':
    'This is a staggered map, whose rows do not line up as a grid. Use an orthogonal or isometric map.',
  'tiled.orientation': 'The orientation “{{name}}” cannot be read. Use an orthogonal or isometric map.',
  'tiled.field':
    '“{{path}}” is missing, or holds a value that Tiled does not write. Correct it, or save the map again from Tiled.',
  'tiled.fieldAt':
    'Line {{line}}: “{{path}}” is missing, or holds a value that Tiled does not write. Correct it, or save the map again from Tiled.',
  'tiled.data':
    'The data of layer “{{name}}” is damaged, or is not the {{width}} × {{height}} tiles that it should be. Save the map again from Tiled.',
  'tiled.dataAt':
    'Line {{line}}: the data of layer “{{name}}” is damaged, or is not the {{width}} × {{height}} tiles that it should be. Save the map again from Tiled.',
  'tiled.deep': 'Its groups are nested more than {{most}} deep. Move the layers out of them.',
  'tiled.noTiles': 'This infinite map holds no tile, and so has no size. Draw some in Tiled.',
  'tiled.tooManyShapes':
    'Its shapes cover too many cells, counting each overlap. Merge them, or draw them on a tile layer.',
  'tiled.tooManyCosts': 'It has more than {{most}} different costs. Round them.',
  'tiled.badFile':
    '“{{name}}”, which the map uses, is damaged or is not a Tiled tile set or template. Save it again from Tiled.',
  'tiled.nothingBlocks':
    'No layer or property is named as one that blocks, such as “collision” or “walls”. Choose the layers, or none.',
  'tiled.missingFiles': 'Not found, so any walls and costs that they define are missing: {{names}}.',
  'tiled.isometric': 'The isometric map is shown from above, with square cells.',
  'tiled.offsets': 'Drawn with an offset, which was ignored: {{names}}.',
  'tiled.shifted': 'Cell 0,0 is tile {{x}},{{y}} of the infinite map.',
  'tiled.badCosts': 'Not numbers above 0, and so ignored as costs: {{names}}.',
  'tiled.strayEnds': 'Off the map or in a wall, and so not used as ends: {{names}}.',
  'tiled.otherStarts': 'A search has one start, so these were ignored: {{names}}.',
};
