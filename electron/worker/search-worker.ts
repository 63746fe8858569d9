import { parentPort } from 'node:worker_threads';
import { SearchHost, type SearchOrder } from './search-host';

const host = new SearchHost((event) => parentPort!.postMessage(event));
let next: NodeJS.Immediate | undefined;

/** Between turns the thread hears its messages, which is how a search is cancelled. */
function schedule(): void {
  clearImmediate(next);
  next = setImmediate(() => host.turn() && schedule());
}

parentPort!.on('message', (order: SearchOrder) => {
  host.obey(order);
  schedule();
});
