import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { themeVariables } from './frontend/ui/theme-variables';
import { defaultTheme } from './shared/defaults';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The donate page's first screen is painted before any script could apply a theme. */
const firstScreenTheme: Plugin = {
  name: 'first-screen-theme',
  transformIndexHtml(_html, { filename }) {
    if (!filename.endsWith('donate.html')) return [];
    // Naming Inter here would make its download compete with the script's.
    const variables = themeVariables({ ...defaultTheme, fontFamily: 'Roboto, Helvetica, Arial' });
    const declarations = Object.entries(variables).map((pair) => pair.join(':'));
    return [{ tag: 'style', children: `:root{${declarations.join(';')}}`, injectTo: 'head' }];
  },
};

export default defineConfig({
  root: inProject('frontend'),
  cacheDir: inProject('.cache/vite'),
  plugins: [react(), firstScreenTheme],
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
      input: {
        app: inProject('frontend/index.html'),
        donate: inProject('frontend/donate.html'),
        overlay: inProject('frontend/overlay.html'),
      },
    },
  },
});
