import type { Appearance } from '#shared/contracts/guest-history';
import type { Statement } from '#shared/contracts/statements';
import { limits } from '#shared/limits';
import { readAirRules } from '../air/air-rules';
import { guestMessages, type MessagePlaces } from '../air/kept-messages';
import { badInput } from '../base/refusal';
import { appearancesOf, withScores } from '../guests/guests';
import { placeOf, type KeptMessage } from '../store/entities/feed';
import { listAppearances, type StoredAppearance } from '../store/entities/guests';
import { listStatements, statementPlace } from '../store/entities/statements';
import { partOf } from '../store/parts';
import { take } from '../store/query';

interface Lists {
  messages: KeptMessage[];
  statements: Statement[];
  appearances: Appearance[];
  resume?: string;
}
type Part = Partial<Lists>;

const MESSAGES_PER_PAGE = 50;
const { guestListPage } = limits;

const badResume = () => badInput('resume must come from an earlier reply.');
const showIdsOf = (all: StoredAppearance[]): string[] => all.flatMap(({ showId }) => showId ?? []);

async function messagesOf(guestId: string, shows: StoredAppearance[], before: MessagePlaces) {
  const all = guestMessages(guestId, showIdsOf(shows), await readAirRules(), before);
  const found = await take(all, MESSAGES_PER_PAGE + 1);
  return { messages: found.slice(0, MESSAGES_PER_PAGE), more: found.length > MESSAGES_PER_PAGE };
}

/** Every statement and appearance, with a page of messages. */
export async function wholeLists(guestId: string, resume?: string): Promise<Lists> {
  const [, seq, unaired = 0] = /^(\d{1,15})(?:\.(\d{1,15}))?$/.exec(resume ?? '') ?? [];
  if (resume && !seq) throw badResume();
  const place = seq && placeOf({ seq: Number(seq), unaired: Number(unaired) });
  const [appearances, statements] = await Promise.all([
    appearancesOf(guestId),
    listStatements(guestId),
  ]);
  const { messages, more } = await messagesOf(guestId, appearances, { own: place, panel: place });
  const last = more ? messages.at(-1) : undefined;
  const next = last && (last.unaired ? `${last.seq}.${last.unaired}` : String(last.seq));
  return { appearances, statements, messages, resume: next };
}

export async function statementsPart(guestId: string, before?: string) {
  const found = await listStatements(guestId, before || undefined, guestListPage + 1);
  const { values, resume } = partOf(found, guestListPage, statementPlace);
  return { statements: values, resume };
}

async function appearancesBefore(guestId: string, before?: string) {
  const found = await listAppearances(guestId, before || undefined, guestListPage + 1);
  return partOf(found, guestListPage, ({ id }) => id);
}

async function showsPart(guestId: string, before?: string): Promise<Part> {
  const { values, resume } = await appearancesBefore(guestId, before);
  return { appearances: await withScores(values), resume };
}

/**
 * Messages to a whole panel are kept by their show, so a part looks into one page of the guest's
 * shows. `resume` holds three places: in the guest's own messages, in the panels', and in the shows.
 */
async function messagesPart(guestId: string, resume?: string): Promise<Part> {
  const places = /^([\d.]*)~([\d.]*)~([\w-]*)$/.exec(resume || '~~');
  if (!places) throw badResume();
  const [, own, panel, showsBefore] = places;
  const shows = await appearancesBefore(guestId, showsBefore);
  const before = { own: own || undefined, panel: panel || undefined };
  const { messages, more } = await messagesOf(guestId, shows.values, before);

  const reached = (toPanel: boolean, from = ''): string => {
    const last = messages.findLast(({ recipient }) => (recipient === 'panel') === toPanel);
    return last ? placeOf(last) : from;
  };
  if (more)
    return { messages, resume: `${reached(false, own)}~${reached(true, panel)}~${showsBefore}` };
  return { messages, resume: shows.resume && `${reached(false, own)}~~${shows.resume}` };
}

const parts = { messages: messagesPart, statements: statementsPart, shows: showsPart };

/** A part of one list. It reads as much for a guest of a thousand shows as for one of fifty. */
export async function oneList(
  guestId: string,
  list: keyof typeof parts,
  resume?: string,
): Promise<Lists> {
  return { messages: [], statements: [], appearances: [], ...(await parts[list](guestId, resume)) };
}
