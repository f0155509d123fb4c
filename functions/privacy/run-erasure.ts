import pMap from 'p-map';
import { readAirRules } from '../air/air-rules';
import { now, randomId } from '../base/ids';
import { logFailure } from '../base/log';
import { clearBacklogs } from '../fold/supporter-writes';
import type { Account } from '../store/entities/entries';
import { erasureSlot, type ErasureRun } from '../store/entities/erasures';
import { jobSlot } from '../store/entities/jobs';
import { approvedNameSlot } from '../store/entities/moderation';
import { idIn } from '../store/keys';
import { scan } from '../store/query';
import { discard } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { eraseExports, erasePictures, eraseSpeech } from './erase-files';
import { guestEraser } from './erase-guest';
import { eraseItem } from './erase-item';
import { senderEraser } from './erase-sender';
import { placeOf } from './eraser';
import { Person } from './person';
import { erasureJob } from './start-erasure';
import { tellPages } from './tell-pages';

/** A viewer who keeps sending while they are erased would never leave a pass with nothing to do. */
const LAST_PASS = 6;
/** Far longer than one page of the table takes. */
const SILENT_MS = 90_000;
const MINUTE_MS = 60_000;

const inMs = (ms: number): string => new Date(Date.now() + ms).toISOString();

class TakenOver extends Error {}

/** Commits `work` only while this call is still the erasure's runner. */
function asRunner(
  subject: Account,
  run: ErasureRun,
  work: (tx: Transaction, at: string) => void | Promise<void>,
): Promise<void> {
  return atomically(async (tx) => {
    const erasure = await tx.read(erasureSlot(subject));
    if (!erasure || erasure.run?.runner !== run.runner) throw new TakenOver();
    await work(tx, erasure.at);
  });
}

function saveRun(subject: Account, run: ErasureRun, waitMs = SILENT_MS): Promise<void> {
  return asRunner(subject, run, (tx, at) => {
    tx.save(erasureSlot(subject), { subject, at, run: { ...run, dueAt: inMs(waitMs) } });
  });
}

/**
 * Pass 0 only learns the person's names and orders. Later passes take their words out, until one
 * finds none: a fold, an approval or a refund may have copied some while the one before was at work.
 */
async function passOverTable(subject: Account, run: ErasureRun, person: Person): Promise<void> {
  const eraser =
    person.kind === 'guest' ? guestEraser(person) : senderEraser(person, await readAirRules());
  while (run.pass <= Math.min(run.changedInPass + 1, LAST_PASS)) {
    await clearBacklogs();
    for await (const { items, next } of scan('', { after: run.after })) {
      for (const item of items) {
        eraser.learn(item);
        if (placeOf(item) === 'JOB') person.note('jobIds', idIn(item));
      }
      if (run.pass > 0) {
        const changed = await pMap(items, (item) => eraseItem(item, person, eraser), {
          concurrency: 4,
        });
        if (changed.includes(true))
          Object.assign(run, { changedInPass: run.pass, changedAt: now() });
      }
      run.after = next;
      if (!next) run.pass += 1;
      await saveRun(subject, run);
    }
  }
}

/** An approved name's key is a hash of the name. */
async function forgetApprovals({ traces }: Person): Promise<void> {
  for (const senderId of traces.senderIds)
    for (const name of traces.names) await discard(approvedNameSlot({ senderId, name }));
}

async function erase(subject: Account, run: ErasureRun): Promise<void> {
  const person = new Person(subject, run.traces, run.salt);
  await passOverTable(subject, run, person);
  await tellPages(person);
  await forgetApprovals(person);
  await (person.kind === 'guest' ? erasePictures(person) : eraseSpeech(person));
  await eraseExports(person, run.traces.jobIds, run.changedAt);
  await asRunner(subject, run, (tx) => {
    tx.remove(erasureSlot(subject));
    const job = { ...erasureJob(run), status: 'done' as const };
    tx.add({ Put: { Item: jobSlot(job.id).itemFor(job) } });
  });
}

/** Carries an erasure on from where it stands. It takes over from any call that is still at it. */
export async function runErasure(subject: Account): Promise<void> {
  const run = await atomically(async (tx) => {
    const erasure = await tx.read(erasureSlot(subject));
    if (!erasure?.run) return undefined;
    // The call before may have changed items since it last saved its place.
    const unsure = { changedInPass: erasure.run.pass, changedAt: now() };
    const taken = { ...erasure.run, ...unsure, runner: randomId(), dueAt: inMs(SILENT_MS) };
    return tx.save(erasureSlot(subject), { ...erasure, run: taken }).run;
  });
  if (!run) return;
  try {
    await erase(subject, run);
  } catch (error) {
    if (error instanceof TakenOver) return;
    logFailure('An erasure stopped, and the sweep will resume it', error, { jobId: run.jobId });
    const waitMs = Math.min(2 ** run.failures - 1, 60) * MINUTE_MS;
    await saveRun(subject, { ...run, failures: run.failures + 1 }, waitMs);
  }
}
