export const OSM_CREDIT = '© OpenStreetMap contributors, ODbL (openstreetmap.org/copyright)';
