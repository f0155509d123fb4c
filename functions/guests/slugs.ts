import { recipients } from '#shared/panel';
import { guestSlot, slugSlot, type GuestProfile } from '../store/entities/guests';
import type { Transaction } from '../store/transaction';

const MAX_CHARACTERS = 30;
/** Namesakes get `-2` up to this. Later ones get a piece of their id, so the search stays short. */
const NUMBERED = 9;

/** Latin letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/**
 * A name as the end of a link. Latin letters lose their accents, and other scripts stay as they
 * are: a kanji has several readings, so a guess at its spelling would be another person's name.
 */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return [...(words?.join('-') ?? 'guest')].slice(0, MAX_CHARACTERS).join('').replace(/-$/, '');
}

/**
 * Saves guests who have no slug yet, each with one that nobody has had. A slug is for good: a link
 * that is out there must outlast a rename, and never lead to someone else after a deletion.
 */
export async function saveWithSlugs(
  tx: Transaction,
  guests: GuestProfile[],
): Promise<GuestProfile[]> {
  await tx.readAll(guests.map(({ name }) => slugSlot(slugOf(name))));
  // The forms pick a guest by slug, and the whole panel or the show by these words.
  const taken = new Set<string>(recipients);

  async function freeSlug({ id, name }: GuestProfile): Promise<string> {
    const base = slugOf(name);
    const numbered = Array.from({ length: NUMBERED - 1 }, (_, index) => `${base}-${index + 2}`);
    for (const slug of [base, ...numbered, `${base}-${id.slice(0, 6)}`])
      if (!taken.has(slug) && !(await tx.read(slugSlot(slug)))) return slug;
    return id;
  }

  const saved: GuestProfile[] = [];
  for (const guest of guests) {
    const slug = await freeSlug(guest);
    taken.add(slug);
    tx.save(slugSlot(slug), guest.id);
    saved.push(tx.save(guestSlot(guest.id), { ...guest, slug }));
  }
  return saved;
}
