import { NO_BREAKPOINTS } from '#shared/analysis/breakpoints';
import { COLOURINGS } from '#shared/scene/tints';
import { family, type Command } from '../app/command';
import { MODE_IDS, type Tab } from '../app/tab.svelte';
import { workspace } from '../app/workspace.svelte';
import { focusMap } from '../canvas/focus';

const hasSteps = (tab: Tab): boolean => tab.session.timeline.last > 0;

const canInspect = (tab: Tab): boolean => tab.mode === 'search';

function breakOn(event: 'reopening' | 'goal'): Command {
  return {
    enabled: canInspect,
    checked: ({ session }) => session.breakpoints[event],
    run: ({ session }) =>
      (session.breakpoints = { ...session.breakpoints, [event]: !session.breakpoints[event] }),
  };
}

export const SEARCH_COMMANDS = {
  ...family('mode', MODE_IDS, (mode) => ({
    keys: [`CmdOrCtrl+${MODE_IDS.indexOf(mode) + 1}`],
    checked: (tab) => tab.mode === mode,
    run: (tab) => tab.enter(mode),
  })),
  run: {
    keys: ['CmdOrCtrl+Enter', 'R'],
    run(tab) {
      tab.player.run();
      focusMap();
    },
  },
  options: {
    keys: ['CmdOrCtrl+,'],
    enabled: (tab) => tab.mode !== 'replan',
    run: () => (workspace.showsOptions = true),
  },
  cancel: {
    keys: ['CmdOrCtrl+.'],
    enabled: (tab) => tab.session.searching,
    run: (tab) => tab.session.cancel(),
  },
  clear: { keys: ['CmdOrCtrl+L'], enabled: (tab) => tab.player.live, run: (tab) => tab.player.clear() },
  play: {
    keys: ['Space'],
    run: (tab) => (hasSteps(tab) ? tab.session.timeline.toggle() : tab.player.run()),
  },
  stepForward: { keys: ['Right'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(1) },
  stepBack: { keys: ['Left'], enabled: hasSteps, run: (tab) => tab.session.timeline.move(-1) },
  toStart: { keys: ['Home'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(0) },
  toEnd: { keys: ['End'], enabled: hasSteps, run: (tab) => tab.session.timeline.seek(Infinity) },
  finerForward: {
    keys: ['.', 'Alt+Right'],
    enabled: (tab) => canInspect(tab) && hasSteps(tab),
    run: (tab) => tab.session.fine.forward(),
  },
  finerBack: {
    keys: [',', 'Alt+Left'],
    enabled: (tab) => canInspect(tab) && hasSteps(tab),
    run: (tab) => tab.session.fine.back(),
  },
  breakAtPlace: {
    keys: ['F9'],
    enabled: (tab) => canInspect(tab) && tab.place !== null,
    checked: ({ session, place }) => session.breakpoints.places.includes(place!),
    run({ session, place }) {
      const { places } = session.breakpoints;
      session.breakpoints = {
        ...session.breakpoints,
        places: places.includes(place!) ? places.filter((other) => other !== place) : [...places, place!],
      };
    },
  },
  breakOnReopening: breakOn('reopening'),
  breakOnGoal: breakOn('goal'),
  clearBreakpoints: {
    enabled: ({ session }) => session.breakpoints !== NO_BREAKPOINTS,
    run: ({ session }) => (session.breakpoints = NO_BREAKPOINTS),
  },
  ...family('colouring', COLOURINGS, (colouring) => ({
    checked: (tab) => tab.colouring === colouring,
    run: (tab) => (tab.colouring = colouring),
  })),
  compareBasic: {
    run(tab) {
      tab.comparison.choose(null);
      tab.enter('compare');
    },
  },
  firstDifference: {
    enabled: ({ comparison }) => comparison.parting !== null,
    run: ({ session, comparison }) => session.timeline.seek(comparison.parting!),
  },
  newExercise: { run: () => workspace.openExercise(1 + Math.floor(Math.random() * 9999)) },
  hint: {
    enabled: (tab) => tab.mode === 'practise' && tab.practice.question !== null,
    run: (tab) => tab.practice.hint(),
  },
} satisfies Record<string, Command>;
