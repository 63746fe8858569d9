import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { checkGridSize } from '../../maps/limits';
import type { Input } from '../format';
import { namesNote } from '../summary';
import { checkFileSize, excerpt } from '../text';
import { Library } from './library';
import { parse, type Raw } from './parse';
import { check, layerSchema, mapSchema, type Chunk, type SavedLayer } from './schema';
import { shapeOf, type Point, type Shape } from './shapes';
import { decodeChunk, type Patch } from './tile-data';
import { endNamed, isTrue, optionName, saysBlocking, traitsOf, type Traits } from './traits';

export interface Thing extends Traits {
  name: string;
  shape: Shape;
  end?: 'start' | 'goal';
}

export interface Layer {
  /** With its groups, as `House/Walls`; no two are alike. */
  name: string;
  /** Its name, class or properties say that it blocks, or those of a group around it do. */
  blocking: boolean;
  cost?: string;
  patches: Patch[];
  things: Thing[];
}

/** A Tiled map, flattened, in cells from the top left of the grid that it will become. */
export interface Level {
  width: number;
  height: number;
  /** From the bottom up. */
  layers: Layer[];
  /** Only the tiles that the tile layers use. */
  tiles: Map<number, Traits>;
  notes: Message[];
}

type Placed = Pick<Layer, 'name' | 'blocking' | 'cost'> & { offset: Point };
type Flat = Placed & { saved: SavedLayer };

const MAX_DEPTH = 64;

export async function readLevel({ text, beside }: Input): Promise<Level> {
  const raw = parse(text);
  if (raw.type === 'tileset') throw new Problem('tiled.tileSet');
  if (raw.type !== 'map' && (raw.type !== undefined || !raw.layers)) throw new Problem('tiled.foreign');
  const map = check(mapSchema, raw, 'map');
  const { orientation } = map;
  if (orientation === 'hexagonal' || orientation === 'staggered') throw new Problem(`tiled.${orientation}`);
  const isometric = orientation === 'isometric';
  if (!isometric && orientation !== 'orthogonal')
    throw new Problem('tiled.orientation', { name: excerpt(orientation) });
  const infinite = isTrue(map.infinite);
  if (!infinite) checkGridSize(map.width, map.height);
  if (!infinite && map.width * map.height === 0)
    throw new Problem('tiled.field', { path: map.width ? 'map.height' : 'map.width' });

  const flat = flatten(map.layers);
  const chunks = flat.map(({ saved }): Chunk[] => {
    if (saved.type !== 'tilelayer') return [];
    const { width = map.width, height = map.height, data, line } = saved;
    return infinite || saved.chunks.length > 0 ? saved.chunks : [{ x: 0, y: 0, width, height, data, line }];
  });
  checkFileSize(chunks.flat().reduce((bytes, { width, height }) => bytes + 4 * width * height, 0));
  const patches = chunks.map((each, i) => each.map((chunk) => decodeChunk(flat[i].saved, chunk)));
  const { left, top, width, height } = infinite ? boundsOf(patches.flat()) : { ...map, left: 0, top: 0 };
  checkGridSize(width, height);

  const library = new Library(beside);
  await library.addTileSets(map.tilesets);
  const tiles = new Map<number, Traits>();
  for (const { gids } of patches.flat()) {
    for (let at = 0; at < gids.length; at++) {
      const gid = gids[at];
      if (gid === 0 || (at > 0 && gid === gids[at - 1]) || tiles.has(gid)) continue;
      const { tile } = library.find(gid);
      if (tile) tiles.set(gid, traitsOf(tile.properties, tile.className, tile.hasShapes));
    }
  }

  // Tiles stay in their cells whatever their layer's offset, so objects are placed against the lowest tile layer.
  const base = flat.find(({ saved }) => saved.type === 'tilelayer')?.offset ?? [0, 0];
  const layers: Layer[] = [];
  const offsetLayers: string[] = [];
  for (const [i, { saved, offset, ...layer }] of flat.entries()) {
    const shift = [offset[0] - base[0], offset[1] - base[1]];
    const shifts = saved.type === 'objectgroup' && !isometric;
    if (!shifts && shift.some(Boolean)) offsetLayers.push(layer.name);
    const [dx, dy] = shifts ? shift : [0, 0];
    // An isometric map measures both axes in tile heights.
    const across = isometric ? map.tileheight : map.tilewidth;
    const toCells = ([x, y]: Point): Point => [(x + dx) / across - left, (y + dy) / map.tileheight - top];
    const things: Thing[] = [];
    for (const each of saved.objects) {
      const object = await library.complete(each);
      const { tile } = object;
      const className = object.class || object.type || (tile?.className ?? '');
      things.push({
        ...traitsOf([...(tile?.properties ?? []), ...object.properties], className, tile?.hasShapes),
        name: object.name || className,
        shape: shapeOf(object, isometric, toCells),
        end: endNamed(object.name, className),
      });
    }
    layers.push({
      ...layer,
      things,
      patches: patches[i].map((patch) => ({ ...patch, x: patch.x - left, y: patch.y - top })),
    });
  }

  const notes = [
    ...namesNote('tiled.missingFiles', library.missing),
    ...namesNote('tiled.offsets', offsetLayers),
  ];
  if (isometric) notes.push({ key: 'tiled.isometric' });
  if (left || top) notes.push({ key: 'tiled.shifted', values: { x: left, y: top } });
  return { width, height, layers, tiles, notes };
}

/** The tile and object layers, each with what it inherits from its groups. */
function flatten(roots: Raw[]): Flat[] {
  const flat: Flat[] = [];
  const taken = new Set<string>();
  function visit(raws: Raw[], group: Placed, depth: number): void {
    if (depth > MAX_DEPTH) throw new Problem('tiled.deep', { most: MAX_DEPTH });
    for (const raw of raws) {
      const saved = check(layerSchema, raw, 'layer');
      const { marks, cost = group.cost } = traitsOf(saved.properties, saved.class);
      const own = optionName(saved.name) || `#${flat.length + 1}`;
      const layer: Placed = {
        name: group.name ? `${excerpt(group.name)}/${own}` : own,
        blocking: group.blocking || [saved.name, ...marks].some(saysBlocking),
        cost,
        offset: [group.offset[0] + saved.offsetx, group.offset[1] + saved.offsety],
      };
      if (saved.type === 'group') visit(saved.layers, layer, depth + 1);
      else if (saved.type !== 'imagelayer') {
        while (taken.has(layer.name)) layer.name += `#${flat.length + 1}`;
        taken.add(layer.name);
        flat.push({ ...layer, saved });
      }
    }
  }
  visit(roots, { name: '', blocking: false, offset: [0, 0] }, 0);
  return flat;
}

/** The least rectangle around the tiles: chunks are padded with empty cells. */
function boundsOf(patches: Patch[]): { left: number; top: number; width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, gids } of patches) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] === 0) continue;
      const column = x + (at % width);
      const row = y + Math.floor(at / width);
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
  }
  if (left > right) throw new Problem('tiled.noTiles');
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}
