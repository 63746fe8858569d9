/** Numbers texts in the order in which they first come. On a million names, a Map takes twice as long. */
export class Words {
  /** The first is the empty text. */
  readonly list: string[] = [''];
  /** Open addressing, at most half full: each slot is a hash and then its word's number, or 0 if free. */
  private slots = new Int32Array(64);
  /** Unknown to whoever made the file, who therefore cannot make its names collide. */
  private readonly seed = (Math.random() * 2 ** 32) | 0;

  numberOf(text: string): number {
    if (text === '') return 0;
    let hash = this.seed;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    const { slots, list } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask)
      if (slots[slot] === hash && list[slots[slot + 1]] === text) return slots[slot + 1];
    slots[slot] = hash;
    slots[slot + 1] = list.length;
    if (list.push(text) * 4 > slots.length) this.grow();
    return list.length - 1;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = old[at] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
  }
}
