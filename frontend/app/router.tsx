import type { ComponentType } from 'react';
import {
  createBrowserRouter,
  Navigate,
  type LoaderFunctionArgs,
  type RouteObject,
} from 'react-router-dom';
import { useShowLocale } from '../base/show-locale';
import { speakInApp } from '../language/speak-in-app';
import { useVoice } from '../language/voice';
import { Loading } from '../ui/states';
import { FactorOnePage, ProfilePage, SignInPage, SignUpPage, SsoCallbackPage } from './clerk/pages';
import { Guard, Home, Renamed } from './guards';
import { BrokenPage, MissingPage } from './page-failures';
import { languageFor } from './page-language';
import { isStaffPage } from './staff-path';
import { Shell } from './shell';
import { WithShowLocale } from './with-show-locale';

/** The router keeps a page's element, so a change of language would not reach it. */
function followingVoice(Page: ComponentType): ComponentType {
  return function VoicedPage() {
    useVoice();
    useShowLocale();
    return <Page />;
  };
}

/** If the messages do not arrive, the page opens in the language of the one before. */
async function speakFor({ request }: LoaderFunctionArgs): Promise<void> {
  await speakInApp(await languageFor(new URL(request.url).pathname)).catch(() => undefined);
}

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  const Component = (): Promise<ComponentType> =>
    load().then(
      (module) => followingVoice(module.default),
      () => MissingPage,
    );
  return { path, lazy: { Component }, ErrorBoundary: BrokenPage };
}

const dashboard = () => import('../features/dashboard/dashboard-page');
const tipPage = () => import('../features/donate/donate-page');

const publicPages: RouteObject[] = [
  { Component: Home, children: [page('/', dashboard)] },
  page('/guest-donate', tipPage),
  page('/to/:slug?', tipPage),
  page('/policies', () => import('../features/policies/policies-page')),
  page('/earnings', () => import('../features/earnings/earnings-page')),
  { path: '/sign-in/*', Component: SignInPage },
  { path: '/sign-up/*', Component: SignUpPage },
  { path: '/sso-callback', Component: SsoCallbackPage },
  { path: '/factor-one', Component: FactorOnePage },
  { path: '/login', element: <Renamed to="/sign-in" /> },
  { path: '/signup', element: <Renamed to="/sign-up" /> },
  { path: '*', element: <Navigate to="/" replace /> },
];

const viewerPages: RouteObject[] = [
  page('/dashboard', dashboard),
  page('/guests', () => import('../features/guests/guests-page')),
  page('/store', () => import('../features/store/store-page')),
  page('/history', () => import('../features/history/history-page')),
  page('/overlay', () => import('../features/overlay-editor/overlay-page')),
  { path: '/user/*', Component: ProfilePage },
];

const moderatorPages: RouteObject[] = [
  page('/admin/monitor', () => import('../features/monitor/monitor-page')),
  page('/admin/host', () => import('../features/monitor/host-page')),
];

const financePages: RouteObject[] = [
  page('/admin/payouts', () => import('../features/payouts/payouts-page')),
  page('/admin/books', () => import('../features/books/books-page')),
  page('/admin/transactions', () => import('../features/admin-transactions/transactions-page')),
  page('/admin/reports/:id?', () => import('../features/reports/reports-page')),
];

const adminPages: RouteObject[] = [
  page('/admin/dashboard', () => import('./admin-dashboard/admin-dashboard-page')),
  page('/admin/shows', () => import('../features/shows/shows-page')),
  page('/admin/settings', () => import('../features/admin-settings/settings-page')),
  page('/admin/store', () => import('../features/admin-store/admin-store-page')),
  page('/admin/users', () => import('../features/admin-users/admin-users-page')),
  page('/admin/shows/:id/plan', () => import('../features/show-plan/show-plan-page')),
  page('/admin/privacy', () => import('../features/privacy/privacy-page')),
  page('/admin/activity', () => import('../features/activity/activity-page')),
  page('/admin/integrations', () => import('../features/integrations/integrations-page')),
  page('/admin/test', () => import('../features/content-editor/content-editor-page')),
];

export const router = createBrowserRouter([
  {
    Component: Shell,
    loader: speakFor,
    shouldRevalidate: ({ currentUrl, nextUrl }) =>
      isStaffPage(currentUrl.pathname) !== isStaffPage(nextUrl.pathname),
    HydrateFallback: Loading,
    ErrorBoundary: BrokenPage,
    children: [
      ...publicPages,
      { element: <Guard role="viewer" />, children: viewerPages },
      { element: <Guard role="moderator" />, children: moderatorPages },
      {
        element: <Guard role="finance" />,
        children: [{ Component: WithShowLocale, children: financePages }],
      },
      {
        element: <Guard role="admin" />,
        children: [{ Component: WithShowLocale, children: adminPages }],
      },
    ],
  },
]);
