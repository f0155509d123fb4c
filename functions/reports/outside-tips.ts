import type { Reply } from '#shared/contracts/index';
import { entrySlot } from '../store/entities/entries';
import { outsideAccount, readListing, voidId } from '../store/entities/outside-tips';
import { readAll } from '../store/table';
import { toTransaction } from './transactions';

const TIPS_PER_PAGE = 10;

export async function listOutsideTips(
  before: string | undefined,
): Promise<Omit<Reply<'GET /api/admin/outside-tips'>, 'key'>> {
  const listed = await readListing(before, TIPS_PER_PAGE + 1);
  const ids = listed.slice(0, TIPS_PER_PAGE).map(({ tipId }) => tipId);
  const [tips, voids] = await Promise.all([
    readAll(ids.map((id) => entrySlot(outsideAccount(id), id))),
    readAll(ids.map((id) => entrySlot(outsideAccount(id), voidId(id)))),
  ]);
  return {
    tips: tips.flatMap((tip, index) =>
      tip ? { transaction: toTransaction(tip), voided: Boolean(voids[index]) } : [],
    ),
    resume: (listed.length > ids.length && listed[ids.length - 1]?.position) || null,
  };
}
