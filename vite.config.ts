import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('frontend'),
  cacheDir: inProject('.cache/vite'),
  plugins: [react()],
  build: {
    outDir: inProject('dist/web'),
    emptyOutDir: true,
    // OBS 32 embeds Chromium 127. The donate page also meets phones that are a few years old.
    target: ['chrome127', 'safari16.4', 'firefox128'],
    // The content security policy allows fonts from our own origin only, so none may be inlined.
    assetsInlineLimit: 0,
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
