// Plain JavaScript, so that no compiler shares the time or the memory of the bundle that it runs.
import { pathToFileURL } from 'node:url';

let handler;
let loadMs;
let peakBytes = 0;

function noteMemory() {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}

process.on('message', async ({ bundle, event }) => {
  if (!handler) {
    const start = performance.now();
    ({ handler } = await import(pathToFileURL(bundle)));
    loadMs = performance.now() - start;
  }
  const sampling = setInterval(noteMemory, 10);
  const start = performance.now();
  const result = await handler(event, { getRemainingTimeInMillis: () => 30_000 });
  const callMs = performance.now() - start;
  clearInterval(sampling);
  noteMemory();
  process.send({ result, loadMs, callMs, peakMb: peakBytes / 2 ** 20 });
});
process.on('disconnect', () => process.exit());
