export const robots = {
  'choice.unknown': 'Unknown cells are',
  'choice.partlyOccupied': 'Partly occupied cells are',
  'choice.threshold': 'Dark is below grey level',
  'choice.cellSize': 'Cell size in pixels',
  'option.blockedCells': 'Blocked',
  'option.freeCells': 'Free',
  'option.dearerCells': 'Dearer, by their occupancy',
  'option.darkPixels': 'Dark',
  'option.lightPixels': 'Light',

  'read.unknownBlocked_one': 'Of these, {{number}} is an unknown cell.',
  'read.unknownBlocked_other': 'Of these, {{number}} are unknown cells.',
  'read.unknownFree_one': '{{number}} unknown cell is free.',
  'read.unknownFree_other': '{{number}} unknown cells are free.',
  'read.metres': 'Cells of {{size}} m, with the bottom left corner at ({{x}}, {{y}}).',
  'read.darkWalls':
    'A cell is {{size}} × {{size}} pixels, and a wall if any is below grey level {{threshold}}.',
  'read.lightWalls':
    'A cell is {{size}} × {{size}} pixels, and a wall if any is at grey level {{threshold}} or above.',

  'ros.foreign':
    'This is not a ROS map, which is a short YAML file that gives “image”, “resolution” and “origin”. Choose another file.',
  'ros.syntax':
    'Line {{line}} is not valid YAML. Write each setting as “name: value”, and begin any other line with #.',
  'ros.twice': 'Line {{line}}: “{{name}}” is given twice. Keep one of them.',
  'ros.missing':
    '“{{name}}” is missing. A ROS map gives “image”, “resolution” and “origin”, each as “name: value”.',
  'ros.image': 'Line {{line}}, “{{text}}”, names no picture. Give its file name, such as map.pgm.',
  'ros.resolution': 'Line {{line}}, “{{text}}”: give the metres per pixel as a number above 0, such as 0.05.',
  'ros.origin':
    'Line {{line}}, “{{text}}”: give x, y and yaw as three numbers with decimal points, such as [-1.5, 2.0, 0.0].',
  'ros.mode': 'Line {{line}}, “{{text}}”: use trinary, scale or raw.',
  'ros.negate': 'Line {{line}}, “{{text}}”: use 0 or 1.',
  'ros.threshold': 'Line {{line}}, “{{text}}”: give a number from 0 to 1.',
  'ros.thresholdOrder':
    'free_thresh, {{free}}, is above occupied_thresh, {{occupied}}. Make it the smaller one.',
  'ros.noImage':
    'Its picture, “{{name}}”, was not found. Put it in the same folder as the YAML file, and open that file.',
  'ros.assumed': 'Missing, and so assumed: {{names}}.',
  'ros.ignored': 'Not settings of a ROS map, and so ignored: {{names}}.',
  'ros.partialCost_one': '{{number}} partly occupied cell is passable, at a cost of 1 plus its occupancy.',
  'ros.partialCost_other':
    '{{number}} partly occupied cells are passable, at a cost of 1 plus their occupancy.',
  'ros.greyIsFree':
    'Grey 205 usually means unknown, but a free_thresh of {{free}} makes it free, as in ROS. Set free_thresh to 0.196 to keep it unknown.',
  'ros.graph': 'A ROS map holds only a grid, and this is a graph. Choose another format.',
  'ros.noScale': 'The map has no scale in metres: it was written with cells of 1 m and its origin at (0, 0).',
  'ros.unknownReopens': 'Unknown cells were written as unknown: they are blocked when the file is opened.',

  'picture.foreign': '“{{name}}” is not a PNG, JPEG or PGM picture. Save it as one of these.',
  'picture.damaged':
    '“{{name}}” is truncated or damaged, or is a rare kind of {{kind}}. Get a complete copy, or save it again as a PNG.',
  'picture.tooLarge':
    'The picture has {{width}} × {{height}} pixels, and the limit is 8192 × 8192 in all. Scale it down.',
  'picture.interlaced':
    'An interlaced PNG of fewer than 8 bits cannot be read. Save it again without interlacing.',
  'picture.hasYaml':
    '“{{name}}” lies beside this picture. If it is a ROS map, open that instead to keep the scale and the unknown cells.',
};
