import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { slugIn } from '#shared/short-link';
import { api } from '../api/client';
import { QUICK_POLL_MS } from '../api/show-pace';
import { usePolled, type Polled } from '../api/use-polled';
import { DonateScreen } from '../features/donate/donate-screen';
import { LanguageSwitch } from '../language/language-switch';
import { speakOnTipPage } from '../language/speak-on-tip-page';
import { useVoice } from '../language/voice';
import { t } from '../language/words';
import { Logo } from '../ui/logo';
import { TestModeTab } from '../ui/test-mode-tab';
import { useBranding } from './use-branding';
import { useTabTitle } from './use-tab-title';
import styles from './visitor-page.css?inline';

export const readShow = (): Promise<PublicShow> => api('GET /api/public/show');

/** The tip page for someone who is signed out, in a frame that needs no Clerk or router. */
export function VisitorPage({ first }: { first: Polled<PublicShow> }): ReactNode {
  const polled = usePolled({
    subject: 'show',
    read: readShow,
    delayMs: () => QUICK_POLL_MS,
    first,
  });
  const show = polled.data;
  useBranding(show);
  useVoice();
  useTabTitle(show?.organization.name);
  return (
    <div className="visitor">
      {/* A linked style sheet would hold up the first screen. */}
      <style>{styles}</style>
      <header className="visitor-bar">
        <a className="visitor-brand" href="/">
          <Logo src={show?.organization.logoUrl} />
          <span>{show?.organization.name ?? 'Ovation'}</span>
        </a>
        <TestModeTab paymentMode={show?.paymentMode} />
        {show?.organization.demo && <span className="visitor-demo">{t('tip.demo')}</span>}
        <a className="visitor-link" href="/login">
          {t('tip.signIn')}
        </a>
        <a className="visitor-link" href="/signup">
          {t('tip.signUp')}
        </a>
      </header>
      <main>
        <DonateScreen
          show={show}
          hasFailed={Boolean(polled.error)}
          reload={polled.refetch}
          query={new URLSearchParams(location.search)}
          slug={slugIn(location.pathname)}
        />
      </main>
      <footer className="visitor-footer">
        <a href="/policies">{t('tip.policies')}</a>
        <LanguageSwitch speak={speakOnTipPage} />
      </footer>
    </div>
  );
}
