export interface Frame {
  step: number;
  /** In frames of the animation's own rate. */
  length: number;
}

/** Steps sampled evenly, with the last one held. A step that is shown for several frames is listed once. */
export function sampleFrames(lastStep: number, seconds: number, perSecond: number): Frame[] {
  const count = Math.round(seconds * perSecond);
  const moving = count - Math.ceil(Math.min(2, seconds / 5) * perSecond);
  const frames: Frame[] = [];
  for (let frame = 0; frame < count; frame++) {
    const step = Math.min(lastStep, Math.floor((frame * lastStep) / moving));
    if (frames.at(-1)?.step === step) frames.at(-1)!.length++;
    else frames.push({ step, length: 1 });
  }
  return frames;
}
