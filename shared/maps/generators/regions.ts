/** Which of some numbered things are connected so far (union-find). */
export class Regions {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size).map((_, i) => i);
  }

  /** False if the two were connected already. */
  join(a: number, b: number): boolean {
    const [rootA, rootB] = [this.root(a), this.root(b)];
    this.parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    return rootA !== rootB;
  }

  root(item: number): number {
    const { parent } = this;
    while (parent[item] !== item) item = parent[item] = parent[parent[item]];
    return item;
  }
}
