export type Flow = 'forward' | 'backward' | 'both';

const SPELLINGS: Record<Flow, string[]> = {
  forward: ['yes', 'true', '1'],
  backward: ['-1', 'reverse'],
  // Traffic that alternates takes turns at a signal, so both ways get through.
  both: ['no', 'false', '0', 'alternating'],
};
const FLOWS = Object.keys(SPELLINGS) as Flow[];

/** What a `oneway` value in lower case means, if it is a known one. */
export function flowOf(oneway: string): Flow | undefined {
  return FLOWS.find((flow) => SPELLINGS[flow].includes(oneway));
}
