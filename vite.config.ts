import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, runnerImport, type Plugin } from 'vite';
import { catalogs } from './frontend/language/catalogs-plugin';
import { afterFirstPaint } from './shared/after-first-paint';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The donate page's first screen is painted before any script could apply a theme. */
const firstScreenTheme: Plugin = {
  name: 'first-screen-theme',
  async transformIndexHtml(_html, { filename }) {
    if (!filename.endsWith('donate.html')) return [];
    const { module } = await runnerImport<{ firstScreenCss: string }>(
      inProject('frontend/app/first-screen-css.ts'),
    );
    return [{ tag: 'style', children: module.firstScreenCss, injectTo: 'head' }];
  },
};

/** Asking for all its scripts keeps a slow phone busy, so the donate page is painted first. */
const paintBeforeFetching: Plugin = {
  name: 'paint-before-fetching',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { filename, bundle = {} }) {
      if (!filename.endsWith('donate.html')) return html;
      const fetches = /<script type="module".*?<\/script>|<link rel="\w*preload".*?>/g;
      const words = Object.values(bundle).find(({ name }) => name === 'words');
      const first = `<script type="module" async crossorigin src="/${words?.fileName}"></script>`;
      const held = `<template>${first}${html.match(fetches)?.join('')}</template>`;
      return html
        .replace(fetches, '')
        .replace('</body>', `${held}<script>${afterFirstPaint}</script></body>`);
    },
  },
};

/** React is the largest download of a page, and needs no script to choose it. So it starts first. */
const reactFirst: Plugin = {
  name: 'react-first',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(_html, { filename, bundle = {} }) {
      if (filename.endsWith('overlay.html')) return [];
      const base = Object.values(bundle).find(({ name }) => name === 'base');
      const attrs = { rel: 'modulepreload', crossorigin: true, href: `/${base?.fileName}` };
      return [{ tag: 'link', attrs, injectTo: 'head' }];
    },
  },
};

/** Left alone, the bundler gives the donate page nine files, most of them tiny. First match wins. */
const groups = [
  {
    name: 'boot',
    test: /preload-helper|app[\\/](load-app|signed-in-hint|staff-path)|language[\\/](reader|warm-up)|catalog-urls.tip|shared[\\/]languages/,
  },
  {
    name: 'base',
    test: /node_modules[\\/]react(-dom)?[\\/]|shared[\\/](\w+|theme[\\/](color|stage-colors))\.ts|api[\\/]client|api-error|server-clock|show-locale\.ts|messageformat|@formatjs|language[\\/](voice|words|fill|speak|reader|figures|default-texts|follow-show)\.ts/,
  },
  {
    name: 'visitor',
    test: /donate-screen|show-pace|use-branding|use-tab-title|use-polled|survive-translation|page-language|language-switch|test-mode-tab|ui[\\/]logo/,
  },
].map((group) => ({ ...group, tags: ['$initial' as const] }));

/** The app's building blocks, which would otherwise be some twenty files of a kilobyte. */
const kit = {
  name: 'kit',
  test: /@chakra-ui|@ark-ui|@zag-js|@emotion|@tanstack|frontend[\\/]ui[\\/](forms[\\/])?[\w-]+\.tsx|api[\\/](queries|use-action)/,
  minShareCount: 6,
};

export default defineConfig({
  root: inProject('frontend'),
  cacheDir: inProject('.cache/vite'),
  plugins: [react(), catalogs(), firstScreenTheme, paintBeforeFetching, reactFirst],
  build: {
    outDir: inProject('dist/web'),
    emptyOutDir: true,
    // OBS 32 embeds Chromium 127. The donate page also meets phones that are a few years old.
    target: ['chrome127', 'safari16.4', 'firefox128'],
    // The content security policy allows fonts from our own origin only, so none may be inlined.
    assetsInlineLimit: 0,
    // The signed-in app's frame holds Chakra and Clerk. The donate page and overlay load neither.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting: { groups: [...groups, kit] } },
      input: {
        app: inProject('frontend/index.html'),
        donate: inProject('frontend/donate.html'),
        words: inProject('frontend/app/preload-words.ts'),
        overlay: inProject('frontend/overlay.html'),
      },
    },
  },
});
