import { appearanceRoutes } from '#shared/contracts/appearance';
import { now } from '../../runtime/ids';
import { badInput } from '../../runtime/refusal';
import { route } from '../../runtime/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../show/change-setting';
import { contentSlot } from '../../store/settings';

export const handler = route(appearanceRoutes.saveContent, async ({ caller, body }) => {
  const { hero, about } = body.content ?? body;
  if (!hero && !about) throw badInput('No changes to save');
  const content = await changeSetting(caller, contentSlot(), 'Changed the page text', (before) => ({
    hero: { ...before.hero, ...hero },
    about: { ...before.about, ...about },
    lastSaved: now(),
  }));
  await announce({ topic: 'content' });
  return { content, lastSaved: content.lastSaved };
});
