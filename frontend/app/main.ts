import catalogUrls from 'virtual:catalog-urls/app';
import { preload } from '../base/preload';
import { readersLanguage } from '../language/reader';
import { warmUp } from '../language/warm-up';
import { loadApp } from './load-app';
import { seemsSignedIn } from './signed-in-hint';
import { isStaffPage } from './staff-path';

/** The pages that people open in a hurry. Their scripts travel with the frame's, and not after them. */
const earlyPages: Record<string, () => Promise<unknown>> = {
  '/': () => import('../features/dashboard/dashboard-page'),
  '/dashboard': () => import('../features/dashboard/dashboard-page'),
  '/admin/monitor': () => import('../features/monitor/monitor-page'),
};

const { pathname, search } = location;
if (pathname === '/' && !seemsSignedIn()) {
  location.replace(`/guest-donate${search}`);
} else {
  loadApp();
  preload('/api/public/config');
  preload('/api/public/show');
  const language = isStaffPage(pathname) ? 'en' : readersLanguage();
  if (language) warmUp(language, catalogUrls[language]);
  // Last, as its many small files can arrive while the frame is set up. The router asks for it
  // again, and reports a failure.
  earlyPages[pathname]?.().catch(() => {});
}
