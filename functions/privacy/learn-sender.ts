import { searchForm } from '#shared/text';
import { activities } from '../store/entities/activity';
import { entries, ENTRY_PREFIX } from '../store/entities/entries';
import { bansSlot } from '../store/entities/moderation';
import type { Order, Sale } from '../store/entities/orders';
import type { Item } from '../store/slot';
import { placeOf, type Fields } from './eraser';
import type { Person } from './person';

/** A card tipper has no account. Their tips are those from the same browser, under the same name. */
function isTheirs(sale: Sale, person: Person): boolean {
  if (person.kind === 'viewer')
    return (sale.kind === 'package' ? sale.clerkId : sale.tipper?.clerkId) === person.id;
  return (
    sale.kind === 'tip' &&
    person.sendsAs(sale.note.senderId) &&
    searchForm(sale.note.name) === person.traces.tippedAs
  );
}

/** Finds the orders and tips of a viewer or tipper, and every name that they went by. */
export function learnSender(item: Item, person: Person): void {
  switch (placeOf(item)) {
    case 'ORDER': {
      const { id, sale } = item.data as Order;
      if (!isTheirs(sale, person)) return;
      person.note('accounts', `order:${id}`);
      return person.note('names', sale.kind === 'tip' ? sale.note.name : sale.username);
    }
    case 'ACCOUNT': {
      if (!item.sk.startsWith(ENTRY_PREFIX)) return;
      const { account, holder, note, outside } = entries.read(item);
      if (outside && person.sendsAs(note?.senderId)) person.note('accounts', account);
      if (person.traces.accounts.includes(account)) person.note('names', holder);
      return;
    }
    case 'SETTINGS#bans': {
      const bans = bansSlot().open(item).bans;
      const own = bans.filter(({ senderId }) => person.sendsAs(senderId));
      return person.note('names', ...own.map(({ name }) => name));
    }
    case 'RECEIPT': {
      const { result } = item.data as { result?: Fields };
      if (result?.clerkId === person.id) person.note('names', result.username);
      return;
    }
    case 'ACTIVITY': {
      const { clerkId, by } = activities.read(item);
      if (clerkId === person.id) person.note('staffNames', by.replace(/ \(\S+@\S+\)$/, ''));
    }
  }
}
