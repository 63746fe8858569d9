import { newDocument, type MapDocument } from '../document';
import { addEdge, addNode, emptyGraph, type Graph } from '../graph';

// From Russell and Norvig, Artificial Intelligence: A Modern Approach. The order of each city's roads
// decides what BFS and DFS do.
const CITIES: [name: string, x: number, y: number, toBucharest: number, roads: Record<string, number>][] = [
  ['Arad', 91, 108, 366, { Zerind: 75, Sibiu: 140, Timisoara: 118 }],
  ['Zerind', 108, 69, 374, { Arad: 75, Oradea: 71 }],
  ['Sibiu', 207, 143, 253, { Arad: 140, Oradea: 151, Fagaras: 99, 'Rimnicu Vilcea': 80 }],
  ['Timisoara', 94, 190, 329, { Arad: 118, Lugoj: 111 }],
  ['Oradea', 131, 29, 380, { Zerind: 71, Sibiu: 151 }],
  ['Fagaras', 305, 151, 176, { Sibiu: 99, Bucharest: 211 }],
  ['Rimnicu Vilcea', 233, 190, 193, { Sibiu: 80, Pitesti: 97, Craiova: 146 }],
  ['Lugoj', 165, 221, 244, { Timisoara: 111, Mehadia: 70 }],
  ['Mehadia', 168, 261, 241, { Lugoj: 70, Drobeta: 75 }],
  ['Drobeta', 165, 301, 242, { Mehadia: 75, Craiova: 120 }],
  ['Craiova', 253, 312, 160, { Drobeta: 120, 'Rimnicu Vilcea': 146, Pitesti: 138 }],
  ['Pitesti', 320, 232, 100, { 'Rimnicu Vilcea': 97, Craiova: 138, Bucharest: 101 }],
  ['Bucharest', 400, 273, 0, { Fagaras: 211, Pitesti: 101, Giurgiu: 90, Urziceni: 85 }],
  ['Giurgiu', 375, 330, 77, { Bucharest: 90 }],
  ['Urziceni', 456, 250, 80, { Bucharest: 85, Hirsova: 98, Vaslui: 142 }],
  ['Hirsova', 534, 250, 151, { Urziceni: 98, Eforie: 86 }],
  ['Eforie', 562, 307, 161, { Hirsova: 86 }],
  ['Vaslui', 509, 156, 199, { Urziceni: 142, Iasi: 92 }],
  ['Iasi', 473, 94, 226, { Vaslui: 92, Neamt: 87 }],
  ['Neamt', 406, 63, 234, { Iasi: 87 }],
];

export function romania(): MapDocument<Graph> {
  const graph = emptyGraph('planar');
  for (const [name, x, y] of CITIES) addNode(graph, { name, x, y });
  const id = (name: string): number => graph.nodes.name.indexOf(name);
  CITIES.forEach(([name, , , , roads], from) => {
    Object.entries(roads).forEach(([other, cost], fromRank) => {
      const to = id(other);
      if (from < to)
        addEdge(graph, from, to, { cost, fromRank, toRank: Object.keys(CITIES[to][4]).indexOf(name) });
    });
  });
  const goals = [id('Bucharest')];
  graph.tables = [{ name: 'Bucharest', goals, values: new Map(CITIES.map((city, node) => [node, city[3]])) }];
  return newDocument('', graph, { start: id('Arad'), goals });
}
