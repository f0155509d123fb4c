import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { color, flag, integer, line, paragraph, requiredLine } from './fields';

const themeFields = {
  primaryColor: color('Primary colour'),
  secondaryColor: color('Secondary colour'),
  backgroundColor: color('Background colour'),
  paperColor: color('Paper colour'),
  textColor: color('Text colour'),
  labelColor: color('Label colour'),
  labelHoverColor: color('Label hover colour'),
  labelActiveColor: color('Label active colour'),
  labelDisabledColor: color('Label disabled colour'),
  darkMode: flag('Dark mode'),
  fontFamily: requiredLine('Font family', 200).regex(
    /^[\p{L}\p{N} ,'"._-]*$/u,
    'Font family must be font names, separated by commas.',
  ),
  borderRadius: integer('Border radius', 0, 100),
};
export const theme = z.object(themeFields);
export type Theme = z.infer<typeof theme>;

const themeReply = z.object({ theme: theme.extend({ isDarkMode: z.boolean() }) });

const hero = z.object({ title: line('Hero title', 120), subtitle: line('Hero subtitle', 300) });
const about = z.object({
  title: line('About title', 120),
  description: paragraph('About text', limits.pageTextLength),
});
const store = z.object({ subtitle: line('Store subtitle', 300) });
/** What viewers read in place of "star" and "stars". Empty for each language's own word. */
export const starNames = z.object({
  singular: line('The name for one star', limits.starNameLength),
  plural: line('The name for several stars', limits.starNameLength),
});
export const content = z.object({ hero, about, store, stars: starNames });
export type Content = z.infer<typeof content>;

const contentChanges = z
  .object({
    hero: hero.partial(),
    about: about.partial(),
    store: store.partial(),
    stars: starNames.partial(),
  })
  .partial();
const contentReply = z.object({ content, lastSaved: z.string().nullable() });

export const appearanceRoutes = {
  getTheme: contract({
    method: 'GET',
    path: '/api/theme',
    summary: 'The theme',
    access: 'public',
    needs: ['table:read'],
    reply: themeReply,
  }),
  saveTheme: contract({
    method: 'POST',
    path: '/api/theme',
    summary: 'Change the theme; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: theme.extend({ isDarkMode: flag('Dark mode') }).partial(),
    reply: themeReply,
  }),
  getContent: contract({
    method: 'GET',
    path: '/api/content',
    summary: 'The page text and the name for stars',
    access: 'public',
    needs: ['table:read'],
    reply: contentReply,
  }),
  saveContent: contract({
    method: 'POST',
    path: '/api/content',
    summary: 'Change the page text or the name for stars, sent bare or under `content`',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: contentChanges.extend({ content: contentChanges.optional() }),
    reply: contentReply,
  }),
};
