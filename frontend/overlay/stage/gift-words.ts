import type { Alert } from '#shared/contracts/overlay';
import { recipientName, senderName, testText } from '../../language/default-texts';

type Words = Pick<Alert, 'name' | 'guestName' | 'message'>;

/** What people typed stays as it is. What the server wrote in their place is in the show's language. */
export function giftWords({ kind, name, guestName, message }: Alert): Words {
  return kind === 'test'
    ? { name: testText(name), guestName: testText(guestName), message: testText(message) }
    : { name: senderName(name), guestName: recipientName(guestName), message };
}
