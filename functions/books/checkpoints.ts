import pMap from 'p-map';
import {
  booksEditionSlot,
  checkpointSlot,
  checkpointTimesAfter,
  COMPLETE_AFTER_MS,
  packed,
  type Standing,
} from '../store/entities/checkpoints';
import { listReopenings, reopeningSlot, type Reopening } from '../store/entities/fees';
import { discard } from '../store/table';
import { atomically, commit, ConditionFailed, Transaction } from '../store/transaction';

const REOPENINGS_AT_A_TIME = 500;
const AT_ONCE = { concurrency: 16 };

export type SaveCheckpoint = (standing: Standing) => Promise<void>;

/** In this order, so that a crash leaves the reopenings for the next reader to finish. */
async function discardAfter(earliest: Reopening, all: Reopening[]): Promise<void> {
  await atomically(async (tx) => {
    const { number } = await tx.read(booksEditionSlot());
    tx.save(booksEditionSlot(), { number: number + 1 });
  });
  await pMap(checkpointTimesAfter(earliest.at), (at) => discard(checkpointSlot(at)), AT_ONCE);
  await pMap(all, (each) => discard(reopeningSlot(each)), AT_ONCE);
}

/** A gift that raced with a reversal can bear a slightly later time, so its wallet is followed a little longer. */
function withoutSoundWallets(standing: Standing): Standing {
  const longAgo = new Date(Date.parse(standing.at) - COMPLETE_AFTER_MS).toISOString();
  const kept = Object.entries(standing.wallets).filter(
    ([, { stars, reversedAt }]) => stars < 0 || reversedAt > longAgo,
  );
  return { ...standing, wallets: Object.fromEntries(kept) };
}

async function save(edition: Transaction, standing: Standing): Promise<void> {
  const tx = edition.next();
  tx.hold(booksEditionSlot());
  const Item = checkpointSlot(standing.at).itemFor(packed(withoutSoundWallets(standing)));
  try {
    await commit([...tx.writes, { Put: { Item } }]);
  } catch (error) {
    // A late fee came meanwhile, which this standing may lack.
    if (!(error instanceof ConditionFailed)) throw error;
  }
}

/**
 * Discards the checkpoints that late fees have put out of date, and returns the way to save new
 * ones. Undefined if time ran out first.
 */
export async function openCheckpoints(deadlineMs: number): Promise<SaveCheckpoint | undefined> {
  do {
    // Before the reopenings: if those are gone by then, so are their checkpoints.
    const edition = new Transaction();
    await edition.read(booksEditionSlot());
    const reopenings = await listReopenings(REOPENINGS_AT_A_TIME);
    if (!reopenings[0]) return (standing) => save(edition, standing);
    await discardAfter(reopenings[0], reopenings);
  } while (Date.now() < deadlineMs);
  return undefined;
}
