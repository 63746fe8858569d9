// Times the real window. `npm run bench:window [-- PART…]`
import { EDITING } from './editing';
import { EXPLAINING } from './explaining';
import { FEATURES } from './features';
import { FILES } from './files';
import { inWindow } from './frames';
import { launching, soak } from './lifetime';
import { runParts } from './report';

const parts = Object.entries({ ...EDITING, ...EXPLAINING, ...FILES, ...FEATURES, soak });
await runParts({
  ...Object.fromEntries(parts.map(([name, part]) => [name, () => inWindow(part)])),
  launch: launching,
});
