import { parentPort } from 'node:worker_threads';
import { SearchHost, type HostOrder } from './search-host';

const host = new SearchHost((event) => parentPort!.postMessage(event));
let next: NodeJS.Immediate | undefined;
let later: NodeJS.Timeout | undefined;

/** Between turns the thread hears its messages, which is how a search is cancelled. */
function schedule(): void {
  clearImmediate(next);
  clearTimeout(later);
  next = setImmediate(() => {
    const due = host.turn();
    if (due <= 0) schedule();
    else if (due < Infinity) later = setTimeout(schedule, due);
  });
}

parentPort!.on('message', (order: HostOrder) => {
  host.obey(order);
  schedule();
});
