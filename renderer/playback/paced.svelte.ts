import type { Progress } from '#shared/scene/showing';
import type { Session } from './session.svelte';

/** Nobody can read text that changes faster than this, and listing a large frontier takes time. */
const READING_MS = 200;

/** A session's progress, which while playing is renewed only a few times a second. */
export function paced(session: () => Session, index = () => 0): { readonly current: Progress } {
  let held: Progress | null = null;
  let heldSince = 0;
  const current = $derived.by(() => {
    const { progresses, timeline } = session();
    const progress = progresses[index()] ?? { cursor: null, result: null };
    const now = performance.now();
    if (held?.cursor === progress.cursor && timeline.playing && now - heldSince < READING_MS) return held;
    heldSince = now;
    return (held = progress);
  });
  return {
    get current() {
      return current;
    },
  };
}
