import { CloudAlert, DoorClosed, LoaderCircle, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePublicShow } from '../../api/use-public-show';
import { SiteText } from '../../flows/site-text/site-text';
import { useWasCancelled } from '../../flows/checkout/use-was-cancelled';
import { TipForm } from './tip-form';
import { TipOutcome } from './tip-outcome';
import { TipStatus } from './tip-status';

function Card({ query }: { query: URLSearchParams }): ReactNode {
  const orderId = query.get('order');
  const wasCancelled = useWasCancelled();
  const { data: show, errorUpdateCount, refetch } = usePublicShow({ live: !orderId });

  if (orderId) return <TipOutcome orderId={orderId} />;
  if (!show && errorUpdateCount === 0) {
    return <TipStatus icon={<LoaderCircle />} title="Finding who is on air…" mood="wait" />;
  }
  if (!show) {
    return (
      <TipStatus icon={<CloudAlert />} title="The show could not be loaded">
        <p>Check your connection. This page keeps trying by itself.</p>
        <button className="tip-button" onClick={() => void refetch()}>
          Try again
        </button>
      </TipStatus>
    );
  }
  if (show.guests.length === 0) {
    return (
      <TipStatus icon={<Tv />} title="No show is on right now">
        <p>Keep this page open: the guests will appear here as soon as the show starts.</p>
      </TipStatus>
    );
  }
  if (!show.settings.publicTipsOpen) {
    return (
      <TipStatus icon={<DoorClosed />} title="Tips are closed right now">
        <p>You can still send stars from an account.</p>
        <a className="tip-button" href="/dashboard">
          Send from my account
        </a>
      </TipStatus>
    );
  }
  return <TipForm show={show} scannedGuestId={query.get('guest')} wasCancelled={wasCancelled} />;
}

/**
 * The whole page, in plain elements styled by donate.css: it must open fast on a phone, so it does
 * without Chakra. donate.html repeats its top as the static first screen.
 */
export function DonateScreen({ query }: { query: URLSearchParams }): ReactNode {
  const content = usePublicShow({ live: false }).data?.content;
  return (
    <div className="tip">
      <div className="tip-stage">
        <p className="tip-eyebrow">
          {content && <SiteText content={content} section="hero" field="title" />}
        </p>
        <h1>Support the guests</h1>
        <p className="tip-subtitle">
          {content && <SiteText content={content} section="hero" field="subtitle" />}
        </p>
      </div>
      <div className="tip-card">
        <Card query={query} />
      </div>
      {content && (
        <section className="tip-about">
          <h2>
            <SiteText content={content} section="about" field="title" />
          </h2>
          <p>
            <SiteText content={content} section="about" field="description" />
          </p>
        </section>
      )}
    </div>
  );
}
