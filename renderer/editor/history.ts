import type { Edit } from '#shared/maps/edits';

interface Entry {
  /** The edits that lead back, in the order in which they were collected: apply them last to first. */
  edits: Edit[];
  position: number;
}

/** Undo and redo as inverse edits. What is recorded between two commits is one step. */
export class History {
  /** Names the document's present contents. Undoing comes back to an earlier number. */
  position = 0;
  private latest = 0;
  private readonly done: Entry[] = [];
  private undone: Entry[] = [];
  private open: Entry | null = null;
  private readonly covered = new Set<string>();

  /** `apply` changes the document and returns the inverse. */
  constructor(private readonly apply: (edit: Edit) => Edit) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Whether anything but the search settings differs from the document as it was opened. */
  get hasWork(): boolean {
    const isWork = (edit: Edit): boolean =>
      edit.type !== 'document' || Object.keys(edit.set).some((key) => key !== 'search');
    return this.open !== null || this.done.some(({ edits }) => edits.some(isWork));
  }

  record(edit: Edit): void {
    const inverse = this.apply(edit);
    this.open ??= { edits: [], position: this.position };
    this.position = ++this.latest;
    // A drag sets one node hundreds of times, and only the first inverse matters.
    if (edit.type === 'document' && edit.set.map) this.covered.clear();
    const slot = 'id' in edit ? `${edit.type} ${edit.id}` : null;
    if (slot === null || !this.covered.has(slot)) this.open.edits.push(inverse);
    if (slot !== null) this.covered.add(slot);
  }

  commit(): void {
    if (!this.open) return;
    this.done.push(this.open);
    this.undone = [];
    this.close();
  }

  /** Makes the last step open again, to be added to or taken back. */
  reopen(): void {
    this.open ??= this.done.pop() ?? null;
  }

  /** Takes back what has not been committed. */
  rollBack(): void {
    if (this.open) this.revert(this.open);
    this.close();
  }

  undo(): void {
    if (this.canUndo) this.undone.push(this.revert(this.done.pop()!));
  }

  redo(): void {
    if (this.canRedo) this.done.push(this.revert(this.undone.pop()!));
  }

  private revert({ edits, position }: Entry): Entry {
    const back = { edits: edits.toReversed().map(this.apply), position: this.position };
    this.position = position;
    return back;
  }

  private close(): void {
    this.open = null;
    this.covered.clear();
  }
}
