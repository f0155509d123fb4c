import type { ReactNode } from 'react';
import { usePublicShow } from '../api/use-public-show';
import { DonateScreen } from '../features/donate/donate-screen';
import { Logo } from '../ui/logo';
import { TestModeTab } from '../ui/test-mode-tab';
import { useBranding } from './use-branding';
import styles from './visitor-page.css?inline';

/** The donate page for someone who is signed out, in a frame that needs no Clerk or router. */
export function VisitorPage(): ReactNode {
  const show = usePublicShow({ live: false, hasSocket: false }).data;
  useBranding(show);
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
        {show?.organization.demo && <span className="visitor-demo">Demo</span>}
        <a className="visitor-link" href="/login">
          Sign In
        </a>
        <a className="visitor-link" href="/signup">
          Sign Up
        </a>
      </header>
      <main>
        <DonateScreen query={new URLSearchParams(location.search)} />
      </main>
      <footer className="visitor-footer">
        <a href="/policies">Policies and contact</a>
      </footer>
    </div>
  );
}
