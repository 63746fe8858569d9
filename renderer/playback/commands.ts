import type { Command } from '../app/command';
import type { Tab } from '../app/tab.svelte';
import { workspace } from '../app/workspace.svelte';
import { focusMap } from '../canvas/focus';

const hasSteps = (tab: Tab): boolean => tab.session.timeline.last > 0;

export const SEARCH_COMMANDS = {
  run: {
    keys: ['CmdOrCtrl+Enter', 'R'],
    run(tab) {
      tab.session.run();
      focusMap();
    },
  },
  options: { keys: ['CmdOrCtrl+,'], run: () => (workspace.showsOptions = true) },
  cancel: {
    keys: ['CmdOrCtrl+.'],
    enabled: (tab) => tab.session.searching,
    run: (tab) => tab.session.cancel(),
  },
  clear: { keys: ['CmdOrCtrl+L'], enabled: (tab) => tab.session.live, run: (tab) => tab.session.clear() },
  play: {
    keys: ['Space'],
    run: (tab) => (hasSteps(tab) ? tab.session.timeline.toggle() : tab.session.run()),
  },
  stepForward: { keys: ['Right'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(1) },
  stepBack: { keys: ['Left'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(-1) },
  toStart: { keys: ['Home'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(0) },
  toEnd: { keys: ['End'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(Infinity) },
} satisfies Record<string, Command>;
