export const field = {
  'field.title': 'Flow field',
  'field.cost': 'Cost to the nearest goal',
  'field.computing': 'Computing the flow field…',
  'field.ran.cpu': 'Computed on the CPU in {{ms}} ms.',
  'field.ran.gpu': 'Computed on the GPU in {{ms}} ms.',
  'field.hover': 'Point at the map to see the path from there.',
  'field.from': 'From {{name}} the best path costs {{cost}}.',
  'field.cutOff': 'No goal can be reached from {{name}}.',
  'inspector.field': 'Field',
  'field.about': 'The cost to the goal from everywhere, and the way to go from each place.',
};
