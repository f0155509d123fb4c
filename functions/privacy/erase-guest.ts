import { activities } from '../store/entities/activity';
import { ENTRY_PREFIX, type Entry } from '../store/entities/entries';
import { ERASED_GUEST } from '../store/entities/erasures';
import type { StoredShow } from '../store/entities/shows';
import type { Item } from '../store/slot';
import { mapObjects, placeOf, replacing, type Eraser, type Fields } from './eraser';
import { withoutGuest, withoutNames } from './log-lines';
import type { Person } from './person';

/** All that a profile says of a guest, as it is once they are erased. */
export const blankGuest = (id: string) => ({
  name: ERASED_GUEST,
  avatarUrl: null,
  email: null,
  bio: '',
  slug: id,
  linkHash: null,
  formerNames: undefined,
  formerPictures: undefined,
});

/** Where a round or poll is stored, planned or told of. */
const CONTEST_PLACES = ['CONTESTS', 'SETTINGS#contests', 'PLAN', 'RECEIPT', 'OUTBOX', 'WEBHOOK'];
/** Where else a guest's name is copied, beside their id. */
const PLACES = [
  ...CONTEST_PLACES,
  ...['ORDER', 'FEED', 'MESSAGES', 'CUE', 'PENDING', 'STATEMENTS', 'APPEARANCES'],
];

/** Erases a guest. What viewers wrote to them is the viewers' own, and stays. */
export function guestEraser(person: Person): Eraser {
  const { id, traces } = person;
  const account = `guest:${id}`;
  const isProfile = (object: Fields): boolean => object.id === id && 'name' in object;
  const unnamed = (text: unknown): unknown =>
    traces.names.includes(text as string) ? ERASED_GUEST : text;

  function learnFrom(object: Fields): Fields {
    if (object.guestId === id) person.note('names', object.guestName);
    if (object.account === account) person.note('names', object.holder);
    if (isProfile(object)) {
      person.note('names', object.name);
      person.note('pictures', object.avatarUrl);
    }
    return object;
  }

  function learn(item: Item): void {
    const place = placeOf(item);
    if (place === 'SHOWS') {
      const { guestIds, guestNames } = item.data as StoredShow;
      person.note('names', guestNames[guestIds?.indexOf(id) ?? -1]);
    }
    if (PLACES.includes(place) || item.sk.startsWith(ENTRY_PREFIX))
      mapObjects(item.data, learnFrom);
  }

  /** A round's side may be a team, and a poll's option is often a guest's name. */
  function inContest(object: Fields): Fields {
    const { name, ids, guestIds, options, text } = object;
    const members = ids ?? guestIds;
    if (Array.isArray(members) && members.includes(id) && typeof name === 'string')
      return { ...object, name: withoutNames(name, traces.names, ERASED_GUEST) };
    if (object.kind === 'poll' && Array.isArray(object.sides))
      return {
        ...object,
        sides: object.sides.map((side) => ({ ...side, name: unnamed(side.name) })),
      };
    return replacing(object, {
      text: unnamed(text),
      options: Array.isArray(options) ? options.map(unnamed) : options,
    });
  }

  function without(object: Fields, hasContests: boolean): Fields {
    if (isProfile(object)) return replacing(object, blankGuest(id));
    if (object.guestId === id)
      return replacing(object, { guestName: ERASED_GUEST, reference: undefined, notes: '' });
    return hasContests ? inContest(object) : object;
  }

  function data(item: Item): unknown {
    const place = placeOf(item);
    if (PLACES.includes(place))
      return mapObjects(item.data, (object) => without(object, CONTEST_PLACES.includes(place)));
    if (place === 'ACTIVITY') return withoutGuest(activities.read(item), id, traces.names);
    if (place !== 'SHOWS') return undefined;
    // An older show lists only names, and a migration may have found its ids in another order.
    const show = item.data as StoredShow;
    if (show.guestIds?.includes(id) === false) return undefined;
    return { ...show, guestNames: show.guestNames.map(unnamed) };
  }

  function entry({ account: of, earning }: Entry): ReturnType<Eraser['entry']> {
    if (of === account) return { holder: ERASED_GUEST, reference: undefined };
    return earning?.guestId === id ? { guestName: ERASED_GUEST } : {};
  }

  return { learn, entry, data };
}
