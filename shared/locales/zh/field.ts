import type { field as english } from '../en/field';
import type { Translation } from '../translation';

export const field: Translation<typeof english> = {
  'field.title': '流场',
  'field.cost': '到最近目标的代价',
  'field.computing': '正在计算流场…',
  'field.ran.cpu': '由 CPU 计算，用时 {{ms}} 毫秒。',
  'field.ran.gpu': '由 GPU 计算，用时 {{ms}} 毫秒。',
  'field.hover': '将指针移到地图上，即可查看从该处出发的路径。',
  'field.from': '从 {{name}} 出发，最优路径的代价为 {{cost}}。',
  'field.cutOff': '从 {{name}} 无法到达任何目标。',
  'inspector.field': '流场',
  'field.about': '从每一处到目标的代价，以及该往哪里走。',
};
