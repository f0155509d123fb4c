import { userRoutes } from '#shared/contracts/users';
import { route } from '../../http/route';
import { chooseName } from '../../people/choose-name';
import { toUser } from '../../people/users';
import { walletSlot } from '../../store/entities/entries';
import { read } from '../../store/table';

export const handler = route(userRoutes.setMyName, async ({ caller: { clerkId }, body }) => {
  const profile = await chooseName(clerkId, body.name);
  return { user: toUser(profile, (await read(walletSlot(clerkId))).stars) };
});
