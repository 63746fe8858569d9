export const graphFiles = {
  'choice.nodeNames': 'Node names from',
  'option.nodeLabels': 'Labels',
  'option.nodeIds': 'Ids',
  'option.asInFile': 'As the file says',
  'option.edgeLength': 'Nothing: each costs its length',
  'option.drawingOnly': 'Only a drawing',
  'option.drawnToScale': 'To scale',
  'option.onGlobe': 'Longitude and latitude',
  'read.unitEdges': 'Each edge costs 1.',
  'read.lengthCosts': 'Each edge costs its length.',
  'read.namedById': 'Nodes are named by their ids, not their labels.',

  'graph.noNodes': 'It holds no node. Choose another file.',
  'graph.lacks': 'Line {{line}}: <{{element}}> has no “{{name}}”. Add one.',
  'graph.sameId': 'Line {{line}}: a second node has the id “{{id}}”. Give each node its own.',
  'graph.unknownNode':
    'Line {{line}}: an edge ends at “{{id}}”, and no node has that id. Add the node, or correct the edge.',
  'graph.number':
    'Line {{line}}: “{{name}}” is “{{text}}”. Give a number such as 1250 or 7.5, with no unit or thousands separator.',
  'graph.offGlobe':
    'Line {{line}}: the node’s position is not a longitude within ±180 and a latitude within ±90. Check that they are not swapped.',
  'graph.attributes':
    'Line {{line}}: it has more than {{most}} different attributes. Remove those that the map does not need.',
  'graph.whichCost': 'The edges carry numbers ({{names}}), and no name says that one is the cost.',
  'graph.otherCosts': 'Not used as the cost, though the values differ: {{names}}.',
  'graph.labelsIgnored': 'The edges’ labels were ignored.',
  'graph.costIsOne_one': '{{number}} edge has no number for its cost, and costs 1.',
  'graph.costIsOne_other': '{{number}} edges have no number for their cost, and cost 1.',
  'graph.costIsLength_one': '{{number}} edge has no number for its cost, and costs its length.',
  'graph.costIsLength_other': '{{number}} edges have no number for their cost, and cost their length.',
  'graph.byArrows_one': '{{number}} edge was made two-way, one-way or reversed to match its arrowheads.',
  'graph.byArrows_other':
    '{{number}} edges were made two-way, one-way or reversed to match their arrowheads.',
  'graph.sameLabel': 'Several nodes share a label, so their ids were added to it: {{names}}.',
  'graph.longLabel': 'Named by their ids, since their labels are too long: {{names}}.',
  'graph.otherStarts': 'A search has one start, so these other starts were ignored: {{names}}.',
  'graph.unplaced_one':
    '{{number}} node has no position and was put near others, so positions are only a drawing.',
  'graph.unplaced_other':
    '{{number}} nodes have no position and were put near others, so positions are only a drawing.',
  'graph.fewPositions_one': 'Only {{number}} node has a position, so all were laid out afresh.',
  'graph.fewPositions_other': 'Only {{number}} nodes have positions, so all were laid out afresh.',
  'graph.notGrid': '{{format}} holds only a graph, and this is a grid. Choose another format.',
  'graph.character':
    'The name {{name}} holds a control character that {{format}} cannot. Change the name, or choose another format.',

  'graphml.foreign': 'This is not GraphML, whose outermost element is <graphml>. Choose another file.',
  'graphml.groups_one': '{{number}} group was opened out. It is itself a node only if an edge ends at it.',
  'graphml.groups_other':
    '{{number}} groups were opened out. A group is itself a node only if an edge ends at it.',
  'graphml.hyperedges_one': '{{number}} hyperedge was ignored.',
  'graphml.hyperedges_other': '{{number}} hyperedges were ignored.',
  'graphml.otherGraphs_one': '{{number}} graph after the first was ignored.',
  'graphml.otherGraphs_other': '{{number}} graphs after the first were ignored.',
  'aispace.foreign':
    'This XML is not an AIspace search graph, whose outermost element is <SEARCH>. If it is in another format, give it that format’s extension.',
  'dot.foreign': 'This is not a DOT graph, which begins with “graph {” or “digraph {”. Choose another file.',
  'dot.syntax':
    'Line {{line}}: “{{text}}” is not valid DOT there. Check the brackets, and put quotes around any name or value that is not a plain word or number.',
  'dot.unclosed':
    'The {{open}} on line {{line}} is never closed. Close it, or get a complete copy if the text is truncated.',
  'dot.operator':
    'Line {{line}}: “{{text}}” is the wrong kind of edge. Use “->” in a digraph and “--” in a graph.',
  'dot.pos':
    'Line {{line}}: the position of “{{name}}” is “{{text}}”. Give two numbers, as in pos="30,45.5".',
};
