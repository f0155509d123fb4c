import { CloudAlert, DoorClosed, LoaderCircle, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../../base/api-error';
import { useWasCancelled } from '../../flows/checkout/use-was-cancelled';
import { targetsOf } from '../../flows/gift-terms/targets';
import { t } from '../../language/words';
import { GoalMeter } from './goal-meter';
import { NextShow, TipOutcome } from './on-demand';
import { TipAside } from './tip-aside';
import { TipForm } from './tip-form';
import { TipStage } from './tip-stage';
import { TipStatus } from './tip-status';

interface DonateScreenProps {
  show: PublicShow | undefined;
  hasFailed: boolean;
  /** Reads the show again, as after a checkout was refused. */
  reload: (cause?: ApiError) => void;
  query: URLSearchParams;
  /** From a guest's short link. */
  slug: string | undefined;
}

function Card({ show, hasFailed, reload, query, slug }: DonateScreenProps): ReactNode {
  const orderId = query.get('order');
  const wasCancelled = useWasCancelled();

  if (orderId) return <TipOutcome orderId={orderId} show={show} onRefusal={reload} />;
  if (!show && !hasFailed)
    return <TipStatus icon={<LoaderCircle />} title={t('tip.loading')} mood="wait" />;
  if (!show) {
    return (
      <TipStatus icon={<CloudAlert />} title={t('tip.loadFailed')}>
        <p>{t('tip.keepsTrying')}</p>
        <button className="tip-button" onClick={() => reload()}>
          {t('tip.tryAgain')}
        </button>
      </TipStatus>
    );
  }
  if (targetsOf(show).length === 0) {
    if (show.next) return <NextShow next={show.next} />;
    return (
      <TipStatus icon={<Tv />} title={t('tip.noShow')}>
        <p>{t('tip.keepOpen')}</p>
      </TipStatus>
    );
  }
  if (!show.settings.publicTipsOpen) {
    return (
      <TipStatus icon={<DoorClosed />} title={t('tip.closed')}>
        <p>{t('tip.closedText')}</p>
        <a className="tip-button" href="/dashboard">
          {t('tip.fromAccount')}
        </a>
      </TipStatus>
    );
  }
  return (
    <TipForm
      show={show}
      scannedGuestId={slug ?? query.get('guest')}
      wasCancelled={wasCancelled}
      onRefusal={reload}
    />
  );
}

/**
 * The whole page, in plain elements styled by donate.css. It must open fast on a phone, so it does
 * without Chakra, and is handed the show rather than read it through the app's query cache.
 */
export function DonateScreen(props: DonateScreenProps): ReactNode {
  const { show } = props;
  return (
    <div className="tip">
      <TipStage show={show} />
      <div className="tip-body">
        <div className="tip-card">
          <GoalMeter show={show?.show ?? null} />
          <Card {...props} />
        </div>
        {show && <TipAside show={show} />}
      </div>
    </div>
  );
}
