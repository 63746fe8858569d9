import { appendFile, readFile, rm } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { writeFile } from 'atomically';
import type { MapDocument } from '#shared/maps/document';
import { applyEdit, type Edit } from '#shared/maps/edits';

const DELAY_MS = 300;

export interface Journalled {
  document: MapDocument;
  unsaved: boolean;
}

/**
 * A document on disk that is never more than a moment behind: a snapshot, then its edits as they come.
 * Each record has its length before it, so one that a crash cut short is seen and left out.
 */
export class Journal<T extends Journalled> {
  private edits: Edit[] = [];
  /** How many more bytes of edits may follow before a new snapshot is due. */
  private room = 0;
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly current: () => T,
    private readonly onError: (error: unknown) => void,
  ) {}

  static async read<T extends Journalled>(path: string): Promise<T> {
    const bytes = await readFile(path);
    let at = 4 + bytes.readUInt32LE(0);
    // Each record is copied, because typed arrays would otherwise be views of the whole file.
    const record = (begin: number, end: number): unknown =>
      structuredClone(deserialize(bytes.subarray(begin, end)));
    const state = record(4, at) as T;
    for (
      let end;
      at + 4 < bytes.length && (end = at + 4 + bytes.readUInt32LE(at)) <= bytes.length && end > at + 4;
      at = end
    ) {
      const { edits, unsaved } = record(at + 4, end) as { edits: Edit[]; unsaved: boolean };
      for (const edit of edits) applyEdit(state.document, edit);
      state.unsaved = unsaved;
    }
    return state;
  }

  add(edits: Edit[]): void {
    for (const edit of edits) this.edits.push(edit);
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  /** Resolves once all that has been added is on disk. */
  flush(): Promise<void> {
    if (!this.timer) return this.writing;
    const state = this.current();
    const fresh = this.room <= 0;
    const body = serialize(fresh ? state : { edits: this.edits, unsaved: state.unsaved });
    const record = Buffer.concat([new Uint8Array(Uint32Array.of(body.length).buffer), body]);
    this.room = fresh ? record.length + 4_000_000 : this.room - record.length;
    return this.queue(() =>
      fresh ? writeFile(this.path, record, { mode: 0o600 }) : appendFile(this.path, record),
    );
  }

  /** Replaces what is on disk with a new snapshot. */
  restart(): void {
    this.room = 0;
    this.add([]);
  }

  remove(): Promise<void> {
    this.room = 0;
    return this.queue(() => rm(this.path, { force: true }));
  }

  private queue(write: () => Promise<void>): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.edits = [];
    return (this.writing = this.writing.then(write).catch((error) => {
      // Edits cannot follow a record that is missing.
      this.room = 0;
      this.onError(error);
    }));
  }
}
