import { Problem } from '../../locales/problem';
import type { Input } from '../format';
import { decodeText } from '../text';
import { parse, type Raw } from './parse';
import {
  check,
  objectSchema,
  referenceSchema,
  tileSetSchema,
  type Property,
  type SavedObject,
} from './schema';
import { ID_BITS } from './tile-data';

export interface Tile {
  className: string;
  properties: Property[];
  hasShapes: boolean;
}

interface TileSet {
  tiles: Map<number, Tile>;
  /** The point of a tile object that its position gives, such as `bottomleft`; or empty. */
  alignment: string;
}

/** An object with what its template and its tile lend it. */
export type FullObject = SavedObject & { tile?: Tile; alignment: string };

const NO_TILES: TileSet = { tiles: new Map(), alignment: '' };

/** The tile sets and templates of one map. Each file is read once. */
export class Library {
  readonly missing: string[] = [];
  private readonly sets: { first: number; set: TileSet }[] = [];
  private readonly tileSetFiles = new Map<string, TileSet>();
  private readonly templates = new Map<string, { raw: Raw; object: FullObject } | null>();

  constructor(private readonly beside: Input['beside']) {}

  async addTileSets(references: Raw[]): Promise<void> {
    for (const raw of references) {
      const { firstgid, source } = check(referenceSchema, raw, 'tileset');
      this.sets.push({ first: firstgid, set: source ? await this.tileSetIn(source) : readTileSet(raw) });
    }
    this.sets.sort((a, b) => a.first - b.first);
  }

  /** A tile belongs to the last set that begins at or before it. */
  find(gid: number): Pick<FullObject, 'tile' | 'alignment'> {
    let [low, high] = [0, this.sets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sets[middle].first <= gid) low = middle + 1;
      else high = middle;
    }
    const { first, set } = this.sets[low - 1] ?? { first: 0, set: NO_TILES };
    return { tile: set.tiles.get(gid - first), alignment: set.alignment };
  }

  async complete(raw: Raw): Promise<FullObject> {
    const own = check(objectSchema, raw, 'object');
    const found = this.find(own.gid & ID_BITS);
    const template = own.template && (await this.templateIn(own.template));
    if (!template) return { ...own, ...found };
    const { tile, alignment } = own.gid ? found : template.object;
    const properties = [...template.object.properties, ...own.properties];
    return { ...check(objectSchema, { ...template.raw, ...raw }, 'object'), properties, tile, alignment };
  }

  private async tileSetIn(path: string): Promise<TileSet> {
    if (!this.tileSetFiles.has(path)) {
      const set = await this.open(path, (raw) => {
        if (raw.tilewidth === undefined) throw new Problem('tiled.foreign');
        return readTileSet(raw);
      });
      this.tileSetFiles.set(path, set ?? NO_TILES);
    }
    return this.tileSetFiles.get(path)!;
  }

  private async templateIn(path: string): Promise<{ raw: Raw; object: FullObject } | null> {
    if (this.templates.has(path)) return this.templates.get(path)!;
    const file = await this.open(path, ({ object, tileset }) => ({
      raw: object as Raw,
      saved: check(objectSchema, object as Raw, 'object'),
      reference: tileset ? check(referenceSchema, tileset as Raw, 'tileset') : null,
    }));
    let template = null;
    if (file) {
      const { raw, saved, reference } = file;
      // A template numbers its tile by a set of its own, and names that set from its own folder.
      const folder = path.slice(0, path.lastIndexOf('/') + 1);
      const { tiles, alignment } = reference ? await this.tileSetIn(folder + reference.source) : NO_TILES;
      const tile = tiles.get((saved.gid & ID_BITS) - (reference?.firstgid ?? 0));
      template = { raw, object: { ...saved, tile, alignment } };
    }
    this.templates.set(path, template);
    return template;
  }

  private async open<T>(path: string, read: (raw: Raw) => T): Promise<T | null> {
    const bytes = await this.beside(path);
    if (!bytes) {
      this.missing.push(path);
      return null;
    }
    try {
      return read(parse(decodeText(bytes)));
    } catch {
      // The reason's line would be taken for a line of the map.
      throw new Problem('tiled.badFile', { name: path });
    }
  }
}

function readTileSet(raw: Raw): TileSet {
  const saved = check(tileSetSchema, raw, 'tileset');
  const tiles = new Map<number, Tile>();
  for (const { id, type, class: className, properties, objectgroup } of saved.tiles)
    tiles.set(id, {
      className: className || type,
      properties,
      hasShapes: Boolean(objectgroup?.objects.length),
    });
  for (const [id, properties] of Object.entries(saved.tileproperties))
    tiles.set(Number(id), { className: '', hasShapes: false, ...tiles.get(Number(id)), properties });
  return { tiles, alignment: saved.objectalignment.replace('unspecified', '') };
}
