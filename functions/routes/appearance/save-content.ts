import { appearanceRoutes } from '#shared/contracts/appearance';
import { now } from '../../base/ids';
import { badInput } from '../../base/refusal';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { contentSlot } from '../../store/entities/settings';

export const handler = route(appearanceRoutes.saveContent, async ({ caller, body }) => {
  const { hero, about, store, stars } = body.content ?? body;
  if (!hero && !about && !store && !stars) throw badInput('No changes to save');
  const content = await changeSetting(caller, contentSlot(), 'Changed the page text', (before) => ({
    hero: { ...before.hero, ...hero },
    about: { ...before.about, ...about },
    store: { ...before.store, ...store },
    stars: { ...before.stars, ...stars },
    lastSaved: now(),
  }));
  await announce({ topic: 'content' });
  return { content, lastSaved: content.lastSaved };
});
