export const formats = {
  'file.empty': 'It is empty. Choose a file or text that holds a map.',
  'file.encoding':
    'Its encoding is not UTF-8: it is in another, such as UTF-16 or GBK, or is not text at all. If it is a map, save it again as UTF-8.',
  'file.truncated': 'It is truncated: the text stops at line {{line}}, before its end. Get a complete copy.',
  'file.unreadable': 'This is not a kind of file that Pathlab opens. It opens {{extensions}}.',
  'file.unwritable':
    'This is not a kind of file that Pathlab writes. End the name with one of {{extensions}}.',

  'read.nodes_one': '{{number}} node.',
  'read.nodes_other': '{{number}} nodes.',
  'read.twoWay_one': '{{number}} two-way edge.',
  'read.twoWay_other': '{{number}} two-way edges.',
  'read.oneWay_one': '{{number}} one-way edge.',
  'read.oneWay_other': '{{number}} one-way edges.',
  'read.table': 'A heuristic table for {{names}}.',
  'read.openTable': 'A heuristic table, “{{name}}”, for any goal whose value is 0.',
  'read.grid': 'A grid of {{width}} × {{height}}.',
  'read.walls_one': '{{number}} wall.',
  'read.walls_other': '{{number}} walls.',
  'read.matrix': '1 was read as a wall, and cells as (row, column).',

  'lost.search': 'The search settings were left out.',
  'lost.background': 'The background picture was left out.',
  'lost.frame': 'The map’s origin, scale and unit were left out.',
  'lost.ends': 'The start and goals were left out.',
  'lost.walledEnds': 'Ends that lie in a wall were left out.',
  'lost.terrain': 'Terrain was written as plain floor or wall, without its names, colours and costs.',
  'lost.moves': 'The rules of movement were left out: the file opens with the usual {{moves}} moves.',
  'lost.positions': 'The positions of the nodes were left out.',
  'lost.closed': 'Closed edges were left out.',
  'lost.traffic': 'Speeds and congestion were left out.',
  'lost.tableGoals': 'The goals of a heuristic table were left out: they are read from its zeros.',

  'pathlab.foreign':
    'This is not a Pathlab map. If it is in another format, give it that format’s extension.',
  'pathlab.newer':
    'It was saved by a newer Pathlab, in format version {{version}}; this one reads version {{supported}}. Update Pathlab to open it.',
  'pathlab.syntaxAt': 'Line {{line}} is not valid JSON. Check its commas, quotes and brackets.',
  'pathlab.syntax': 'It is not valid JSON ({{detail}}). Check its commas, quotes and brackets.',
  'pathlab.missing': '“{{path}}” is missing. Add it, or use an earlier copy of the file.',
  'pathlab.unknownKey': '“{{path}}” is not part of the format. Check its spelling, or remove it.',
  'pathlab.choice': '“{{path}}” cannot be {{value}}. Use one of {{choices}}.',
  'pathlab.invalid': '“{{path}}” cannot hold {{value}}. Correct it, or use an earlier copy of the file.',
  'pathlab.sameName': 'Two nodes are named “{{name}}”. Rename one.',
  'pathlab.unknownNode': '“{{path}}” names “{{name}}”, which is not among the nodes. Check the spelling.',
  'pathlab.negativeCost':
    'The edge from “{{from}}” to “{{to}}” has a negative cost, {{cost}}. Costs must be 0 or more.',
  'pathlab.terrainCost':
    'The terrain “{{symbol}}” has a zero or negative cost, {{cost}}. Its cost must be above 0.',
  'pathlab.symbol':
    'The palette’s symbol “{{symbol}}” is repeated, or differs in length from the first. Change it.',
  'pathlab.rowCount':
    'The grid’s height is {{height}}, but the number of rows is {{found}}. Make them agree.',
  'pathlab.rowLength':
    'The row at y = {{y}} has length {{found}}, where the grid’s width needs {{expected}}. Make them agree.',
  'pathlab.cell': 'Cell {{x}},{{y}} is “{{symbol}}”, which is not in the palette. Use a symbol that is.',

  'movingai.foreign': 'This is not a Moving AI map, which begins with “type octile”. Choose another file.',
  'movingai.header':
    'Line {{line}}, “{{text}}”, does not belong in the header. It should hold “type octile”, “height N”, “width N” and “map”.',
  'movingai.noSize': 'The header lacks a height or a width above 0. Give both before the line “map”.',
  'movingai.truncated':
    'It is truncated: it holds {{found}} of the {{height}} rows that its header gives. Get a complete copy.',
  'movingai.extraRows':
    'Line {{line}} lies beyond the header’s height of {{height}}. Remove it, or correct the height.',
  'movingai.rowLength':
    'Line {{line}} has length {{found}}, but the header’s width is {{width}}. Make them agree.',
  'movingai.letter':
    'Line {{line}}, column {{column}}: “{{letter}}” is not a terrain. Use one of . G @ O T S W.',
  'movingai.water': 'Water is blocked, since it cannot be entered from land.',
  'movingai.graph': 'A Moving AI map holds only a grid, and this is a graph. Choose another format.',
  'scenario.line':
    'Line {{line}}, “{{text}}”, is not a query of a Moving AI scenario. A query gives bucket, map, width, height, start x and y, goal x and y, and length.',
  'scenario.empty': 'The scenario holds no query. Choose another file.',

  'literal.noMap':
    "No map was found in it. Write a graph as {'A': {'B': 1}, 'B': {}}, or a grid as rows of 0 and 1: [[0, 1], [0, 0]].",
  'literal.unclosed':
    'The “{{open}}” on line {{line}} is never closed: the text is truncated, or a bracket is missing. Copy all of it again.',
  'literal.mismatch':
    'Line {{line}}: “{{close}}” does not match the “{{open}}” on line {{openLine}}. Check the brackets.',
  'literal.deep': 'Line {{line}}: the brackets are nested too deeply for a map. Check that they are closed.',
  'literal.code':
    'Line {{line}}: “{{text}}” is not plain data, and code is never run. Check the commas and quotes, and write out each value.',
  'literal.name': 'Line {{line}}: {{text}} is not a node’s name. Use text in quotes, or a number.',
  'literal.twice': 'Line {{line}}: “{{name}}” is listed twice in one dict. Keep one of them.',
  'literal.neighbours':
    "Line {{line}}: the neighbours of “{{name}}” cannot be read. Write them as {'B': 1}, ['B'] or [('B', 1)].",
  'literal.cost':
    'Line {{line}}: the cost from “{{from}}” to “{{to}}” is {{text}}. Give a number, such as 7 or 7.5.',
  'literal.negativeCost':
    'Line {{line}}: the edge from “{{from}}” to “{{to}}” has a negative cost, {{cost}}. Costs must be 0 or more.',
  'literal.estimate':
    'Line {{line}}: the heuristic value of “{{name}}” is {{text}}. Give a number that is not negative.',
  'literal.unknownEnd':
    'Line {{line}}: {{variable}} is “{{name}}”, which is not a node of the graph. Check the spelling.',
  'literal.notRow': 'Line {{line}}: row {{row}} of the grid is not a list. Write it as [0, 1, 0].',
  'literal.rowLength':
    'Line {{line}}: row {{row}} of the grid has length {{found}}, but row 0 has {{width}}. Make the rows equally long.',
  'literal.cell':
    'Line {{line}}: cell ({{row}}, {{column}}) is {{text}}. Use 0 for a free cell, 1 for a wall, a cost, or one of # . S G.',
  'literal.endOffMap':
    'Line {{line}}: {{variable}}, ({{row}}, {{column}}), is off the map. Give it as (row, column), from (0, 0) to ({{lastRow}}, {{lastColumn}}).',
  'literal.endInWall':
    'Line {{line}}: {{variable}}, ({{row}}, {{column}}), is in a wall. Give it as (row, column) of a free cell.',
  'literal.unitCosts_one': '{{number}} neighbour has no cost, and was given 1.',
  'literal.unitCosts_other': '{{number}} neighbours have no cost, and were given 1.',
  'literal.infinite_one': '{{number}} infinite cost was read as no edge.',
  'literal.infinite_other': '{{number}} infinite costs were read as no edge.',
  'literal.unlisted': 'Named only as neighbours: {{names}}.',
  'literal.tableStrangers': 'In “{{name}}” but not in the graph, and so ignored: {{names}}.',
  'literal.tableGaps': 'Missing from “{{name}}”, and so 0: {{names}}.',
  'literal.ignored': 'Ignored: {{names}}.',
  'literal.otherText': 'Other code or text, first on line {{line}}, was ignored.',
  'import.notOption': 'The choice “{{name}}” cannot be “{{value}}” for this file. Use one of {{options}}.',
  'import.notWhole': '“{{value}}” is not a whole number from {{min}} to {{max}}.',
  'import.notNumber': '“{{value}}” is not a number from {{min}} to {{max}}.',
  'xml.malformed': 'Line {{line}}, column {{column}}: the XML is not well formed. Check its tags and quotes.',
  'xml.entity':
    'Line {{line}} uses an XML entity that is not a standard one. Entities are never expanded: write out its text.',
  'choice.cost': 'Cost from',
  'choice.direction': 'Edges',
  'choice.positions': 'Positions',
  'choice.wall': 'Walls are',
  'option.noCost': 'Nothing: each costs 1',
  'option.twoWay': 'Two-way',
  'option.oneWay': 'One-way',
  'read.costFrom': 'Cost from “{{name}}”.',
  'file.inTheWay':
    'It needs a second file, “{{name}}”, and there is one of that name already. Choose another name.',
  'lost.credit':
    'This format has no place for the data’s credit. Give it wherever you share the file: {{credit}}',
};
