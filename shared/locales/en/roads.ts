export const roads = {
  'choice.travel': 'Travel',
  'choice.joinWithin': 'Join points this close (metres, or the plane’s unit)',
  'option.travel.car': 'By car',
  'option.travel.foot': 'On foot',
  'option.roads.planar': 'On a plane, y upwards',
  'option.roads.degrees': 'Longitude and latitude',
  'option.roads.millionths': 'Longitude and latitude, in millionths of a degree',
  'option.roads.length': 'The length of the line',
  'option.roads.oneway': 'As the property “oneway” says',
  'roads.strangeOneway': 'Unknown values of “oneway” were ignored: {{names}}.',

  'read.osm.car': 'Roads for cars, with costs in metres.',
  'read.osm.foot': 'Roads and paths for walking, with costs in metres.',
  'read.osm.otherClass_one': '{{number}} way for other traffic was left out.',
  'read.osm.otherClass_other': '{{number}} ways for other traffic were left out.',
  'read.osm.denied_one': '{{number}} private or forbidden way was left out.',
  'read.osm.denied_other': '{{number}} private or forbidden ways were left out.',
  'read.osm.barriers_one': '{{number}} edge at a barrier is closed.',
  'read.osm.barriers_other': '{{number}} edges at barriers are closed.',
  'osm.reversible_one': '{{number}} road whose direction changes with the time of day was left out.',
  'osm.reversible_other': '{{number}} roads whose direction changes with the time of day were left out.',
  'osm.restrictions_one': '{{number}} turn restriction was ignored.',
  'osm.restrictions_other': '{{number}} turn restrictions were ignored.',
  'osm.cutRoads_one': '{{number}} road is cut where the file lacks its nodes.',
  'osm.cutRoads_other': '{{number}} roads are cut where the file lacks their nodes.',
  'osm.strangeSpeed': 'The road’s class gave the speed where “maxspeed” is: {{names}}.',
  'osm.onlyPaths': 'It has no road that a car may use.',
  'osm.foreign':
    'This is not OpenStreetMap XML, which begins with <osm>. If it is a packed map in another format, unpack it first.',
  'osm.archive': 'The archive is truncated or damaged. Get a complete copy.',
  'osm.unpacksTooLarge': 'It unpacks to more than 500 MB, which is the limit. Use a smaller extract.',
  'osm.attribute':
    'Line {{line}}: “{{name}}” is missing or cannot be “{{text}}”. Ids are whole numbers, and “lat” and “lon” are degrees such as 42.5.',
  'osm.noRoads':
    'It has no road for this means of travel. Choose another, or export the ways tagged “highway” together with their nodes.',

  'read.geojson.geographic': 'Coordinates are longitude and latitude, so lengths are in metres.',
  'read.geojson.planar': 'Coordinates are on a plane, so lengths are in their unit.',
  'read.geojson.length': 'Cost from length.',
  'geojson.others_one': '{{number}} geometry that is not a line was ignored.',
  'geojson.others_other': '{{number}} geometries that are not lines were ignored.',
  'geojson.emptyLines_one': '{{number}} line has no length, and gave no edge.',
  'geojson.emptyLines_other': '{{number}} lines have no length, and gave no edges.',
  'geojson.parts':
    'The lines form {{number}} separate networks: they join only at points that they share, or that lie within the joining distance.',
  'geojson.notDegrees':
    'Its coordinates are out of range for longitude, then latitude. They may be projected, or in the wrong order.',
  'geojson.foreign': 'This is not GeoJSON, which is a JSON object with a “type”. Choose another file.',
  'geojson.geometry':
    'Feature {{number}} has no GeoJSON geometry: its type is “{{type}}”. Use LineString or MultiLineString.',
  'geojson.coordinates':
    'Feature {{number}}: the coordinates cannot be read. A line is a list of pairs of numbers: [[7.42, 43.73], [7.43, 43.74]].',
  'geojson.noLines':
    'It has no LineString or MultiLineString with a length. Export the roads or paths as lines.',

  'read.dimacs.geographic': 'Positions from “{{file}}”, in millionths of a degree.',
  'read.dimacs.planar': 'Positions from “{{file}}”, on a plane.',
  'dimacs.title': 'Text above the problem line of “{{file}}”, first on line {{line}}, was ignored.',
  'dimacs.noProblem': '“{{file}}” lacks the DIMACS problem line, “{{form}}”. Put it before the data.',
  'dimacs.line':
    'Line {{line}} of “{{file}}” is “{{text}}”. Write it as “{{form}}”, with numbers such as 7 or 7.5.',
  'dimacs.node':
    'Line {{line}} of “{{file}}” names node {{node}}, but the nodes are numbered from 1 to {{nodes}}. Correct it.',
  'dimacs.extra':
    'Line {{line}} of “{{file}}” lies beyond the count of {{expected}} in its problem line. Remove it, or correct the count.',
  'dimacs.truncated':
    '“{{file}}” is truncated: it holds {{found}} of the {{expected}} lines that its problem line gives. Get a complete copy.',
  'dimacs.otherGraph':
    '“{{file}}” places {{found}} nodes, but the graph has {{nodes}}. Use this graph’s own coordinates.',
  'dimacs.placedTwice': 'Line {{line}} of “{{file}}” places node {{node}} a second time. Correct its number.',
  'dimacs.notText': '“{{file}}” is empty, packed, or in an encoding other than UTF-8. Save it as plain text.',
};
