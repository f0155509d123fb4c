import escaped from 'escape-html';
import type { PublicShow } from '#shared/contracts/shows';
import { defaultContent } from '#shared/defaults';
import { shortLinkPath } from '#shared/short-link';
import { themeCss } from '#shared/theme/theme-variables';
import { config } from '../base/config';
import { notFound } from '../base/refusal';

/** The CDN waits three seconds for the whole page. */
const SHELL_TIMEOUT_MS = 2_000;

/** Names the present build's scripts. The site deploys apart from the functions, so it is fetched. */
export async function fetchShell(): Promise<string> {
  const response = await fetch(`${config.appUrl()}/donate.html`, {
    // The development server tells a page from a module by this.
    headers: { accept: 'text/html' },
    signal: AbortSignal.timeout(SHELL_TIMEOUT_MS),
  });
  if (!response.ok) throw notFound('The tip page');
  return response.text();
}

/** Made only from what any visitor is told, so it cannot give away a draft or an unlisted guest. */
function previewOf(
  publicShow: PublicShow,
  slug = '',
): Record<'title' | 'description' | 'image' | 'url', string> {
  const { organization, content, guests, show, next, late, locale } = publicShow;
  const wanted = slug.normalize().toLowerCase();
  const episodes = [show && { ...show, guests }, next, late].filter((each) => each !== null);
  // A link from before a guest had a slug holds their id.
  const guestOf = (episode: (typeof episodes)[number] | undefined) =>
    episode?.guests.find((each) => each.slug === wanted || each.id === slug);
  const episode = episodes.find(guestOf) ?? episodes[0];
  const guest = guestOf(episode);
  const picture =
    guest?.avatarUrl ?? organization.bannerUrl ?? organization.logoUrl ?? '/link-preview.jpg';
  return {
    title: [guest?.name, episode?.title, organization.name].filter(Boolean).join(' · '),
    // The default text is English, and a chat app's reader gets no script to translate it.
    description:
      locale.language === 'en' || content.hero.subtitle !== defaultContent.hero.subtitle
        ? content.hero.subtitle
        : organization.name,
    image: new URL(picture, config.appUrl()).href,
    url: config.appUrl() + (guest ? shortLinkPath(guest) : '/guest-donate'),
  };
}

/** The static tip page, with a link preview, and a first screen that looks as the loaded page will. */
export function dressTipPage(shell: string, publicShow: PublicShow, slug?: string): string {
  const { organization, theme, content, show, late, locale } = publicShow;
  const preview = previewOf(publicShow, slug);
  const isWide = !preview.url.includes('/to/') && (organization.bannerUrl || !organization.logoUrl);
  const head = [
    ...Object.entries({ ...preview, type: 'website', site_name: organization.name }).map(
      ([name, value]) => `<meta property="og:${name}" content="${escaped(value)}">`,
    ),
    `<meta name="twitter:card" content="${isWide ? 'summary_large_image' : 'summary'}">`,
    // The theme's contract admits only colours, a number and plain font names.
    `<style>${themeCss(theme)}${organization.bannerUrl ? ':root{--tip-banner-display:block}' : ''}</style>`,
  ];
  // The default texts are English until the page has its visitor's language, and take one line.
  const own = (field: 'title' | 'subtitle'): string =>
    content.hero[field] === defaultContent.hero[field] ? '' : content.hero[field];
  const texts: Record<string, string | undefined> = {
    eyebrow: own('title'),
    title: (show ?? late)?.title || (locale.language === 'en' ? '' : organization.name),
    subtitle: own('subtitle'),
  };
  return shell
    .replace(/(data-fill="(\w+)">)([^<]*)/g, (_, tag: string, name: string, held: string) => {
      return tag + (escaped(texts[name] ?? '') || held);
    })
    .replace(/<title>.*?<\/title>/, () => `<title>${escaped(preview.title)}</title>`)
    .replace('</head>', () => `${head.join('')}</head>`);
}
