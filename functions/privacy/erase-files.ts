import pMap from 'p-map';
import pRetry from 'p-retry';
import { mediaKey } from '../media/media';
import { deleteVersion, walkVersions } from '../services/bucket-versions';
import { listEntries } from '../store/entities/entries';
import { ERASED_GUEST, ERASED_VIEWER } from '../store/entities/erasures';
import { listGuestProfiles } from '../store/entities/guests';
import { hasDied, jobSlot, type StoredJob } from '../store/entities/jobs';
import { uploadSlot } from '../store/entities/media';
import { organizationSlot } from '../store/entities/settings';
import { recordingSlot, soundsSlot } from '../store/entities/sounds';
import { take } from '../store/query';
import { discard, overwrite, read, readAll } from '../store/table';
import { withoutNames } from './log-lines';
import type { Person } from './person';

const SPEECH = 'speech/';
const EXPORTS = 'exports/';
const IMAGES = `/${mediaKey('image', '')}`;

/** Deletes for good every version of those files under a prefix that `isTheirs` picks. */
async function purge(
  prefix: string,
  isTheirs: (name: string) => boolean | Promise<boolean>,
): Promise<void> {
  await pMap(
    await take(walkVersions(prefix)),
    async (version) => {
      if (await isTheirs(version.key.slice(prefix.length))) await deleteVersion(version);
    },
    { concurrency: 8 },
  );
}

export async function eraseSpeech(person: Person): Promise<void> {
  const own = person.kind === 'viewer' ? await listEntries(`user:${person.id}`) : [];
  const giftIds = new Set(own.map(({ id }) => id));
  await purge(SPEECH, async (giftId) => {
    if (!giftIds.has(giftId) && !person.tipped(giftId)) return false;
    await discard(recordingSlot(giftId));
    return true;
  });
}

/** A guest's uploaded pictures and their originals, unless something else shows the same file. */
export async function erasePictures({ traces }: Person): Promise<void> {
  const uploaded = traces.pictures.filter((path) => path.startsWith(IMAGES));
  if (uploaded.length === 0) return;
  const inUse = JSON.stringify([
    (await listGuestProfiles()).map(({ avatarUrl }) => avatarUrl),
    await readAll([organizationSlot(), soundsSlot()]),
  ]);
  for (const path of uploaded.filter((each) => !inUse.includes(`"${each}"`))) {
    const uploadId = path.slice(IMAGES.length);
    for (const key of [mediaKey('image', uploadId), `uploads/${uploadId}`])
      await purge(key, (rest) => rest === '');
    await discard(uploadSlot(uploadId));
  }
}

/** A job that is still at work would save its result over the erased one. */
function finished(jobId: string): Promise<StoredJob | undefined> {
  return pRetry(
    async () => {
      const job = await read(jobSlot(jobId));
      if (job?.status !== 'running' || hasDied(job)) return job;
      throw new Error('An export that began before the erasure is still running.');
    },
    { retries: 8, minTimeout: 100, maxTimeout: 5_000 },
  );
}

async function eraseJob(jobId: string, { kind, traces }: Person): Promise<void> {
  const job = await finished(jobId);
  if (!job) return;
  if (job.kind === 'audit') {
    const standIn = kind === 'guest' ? ERASED_GUEST : ERASED_VIEWER;
    for (const problem of job.audit?.problems ?? [])
      problem.message = withoutNames(problem.message, traces.names, standIn);
    return overwrite(jobSlot(jobId), job);
  }
  const problem = 'This file was deleted when someone was erased. Please make it again.';
  const emptied = { search: '', reconciliation: undefined };
  await overwrite(jobSlot(jobId), { ...job, ...emptied, status: 'failed', problem });
}

/** Any file from before the last change may hold the person's words, so all of those go. */
export async function eraseExports(
  person: Person,
  jobIds: string[],
  changedAt: string,
): Promise<void> {
  const jobs = (await readAll(jobIds.map(jobSlot))).flatMap((job) => job ?? []);
  for (const { id, kind, startedAt } of jobs)
    if (kind !== 'erasure' && startedAt <= changedAt) await eraseJob(id, person);

  await purge(EXPORTS, async (name) => {
    const job = await read(jobSlot(name.split('.')[0] ?? name));
    return !job || job.startedAt <= changedAt;
  });
}
