import { privacyRoutes } from '#shared/contracts/privacy';
import { limits } from '#shared/limits';
import { searchFor } from '#shared/text';
import { route } from '../../http/route';
import { ERASED_GUEST } from '../../store/entities/erasures';
import { listGuestProfiles } from '../../store/entities/guests';

export const handler = route(privacyRoutes.findDeletedGuests, async ({ query }) => {
  const matches = searchFor(query.search);
  const guests = (await listGuestProfiles()).filter(
    ({ name, email, deletedAt }) => deletedAt && name !== ERASED_GUEST && matches(name, email),
  );
  return { guests: guests.slice(0, limits.pageSize) };
});
