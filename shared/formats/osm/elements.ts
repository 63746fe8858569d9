import { Problem } from '../../locales/problem';
import { excerpt } from '../text';
import { XmlReader } from '../xml';
import type { Network } from './network';
import type { RoadRules } from './road-rules';
import type { Tags } from './tags';

type Attributes = Partial<Record<string, string>>;

/** Passes the nodes and roads of OSM XML to the network, each as its element ends. */
export function readElements(pieces: Iterable<string>, rules: RoadRules, network: Network): void {
  const tags: Tags = new Map();
  let [depth, nodeId] = [0, 0];
  let wayIds: number[] = [];
  // Editors and history files keep what was deleted.
  let deleted = false;

  const numberIn = (attributes: Attributes, name: string, fits: (value: number) => boolean): number => {
    const text = attributes[name] ?? '';
    const value = Number(text.trim() || NaN);
    if (!fits(value)) throw new Problem('osm.attribute', { line: xml.line, name, text: excerpt(text) });
    return value;
  };
  const addPoint = (id: number, attributes: Attributes): void =>
    network.addPoint(id, numberIn(attributes, 'lon', isLongitude), numberIn(attributes, 'lat', isLatitude));

  const xml: XmlReader = new XmlReader({
    open(name, attributes: Attributes) {
      depth++;
      if (depth === 1 && name !== 'osm') throw new Problem('osm.foreign');
      if (depth === 2) deleted = attributes.action === 'delete' || attributes.visible === 'false';
      if (deleted) return;
      if (depth === 2 && name === 'node') {
        nodeId = numberIn(attributes, 'id', Number.isSafeInteger);
        addPoint(nodeId, attributes);
      } else if (depth === 3 && name === 'tag') tags.set(attributes.k ?? '', attributes.v ?? '');
      else if (depth === 3 && name === 'nd') {
        const id = numberIn(attributes, 'ref', Number.isSafeInteger);
        wayIds.push(id);
        // Overpass's “out geom” gives positions here, and no nodes.
        if (attributes.lat !== undefined) addPoint(id, attributes);
      }
    },
    close(name) {
      if (depth-- !== 2) return;
      if (tags.size > 0) {
        const speeds = name === 'way' && rules.speeds(tags);
        if (speeds) network.addRoad(wayIds, speeds);
        else if (name === 'node' && rules.blocksNode(tags)) network.addBarrier(nodeId);
        else if (name === 'relation') rules.noteRelation(tags);
        tags.clear();
      }
      if (wayIds.length > 0) wayIds = [];
    },
  });

  let begun = false;
  for (const piece of pieces) {
    if (!begun && /^\s*[^\s<]/.test(piece)) throw new Problem('osm.foreign');
    // XML allows nothing before its declaration, but pasted text often has an empty line there.
    xml.write(begun ? piece : piece.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'));
    begun ||= /\S/.test(piece);
  }
  if (!begun) throw new Problem('file.empty');
  xml.end();
}

function isLongitude(value: number): boolean {
  return Math.abs(value) <= 180;
}

function isLatitude(value: number): boolean {
  return Math.abs(value) <= 90;
}
