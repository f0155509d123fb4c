import { Link, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { SiteText } from '../../flows/site-text/site-text';
import { t } from '../../language/words';
import { CopyLink } from './copy-link';
import { Picture } from './portrait';

/** The page's top. donate.html repeats it as the static first screen, so keep the two alike. */
export function TipStage({ show }: { show: PublicShow | undefined }): ReactNode {
  const { bannerUrl, streamUrl } = show?.organization ?? {};
  return (
    <div className="tip-stage">
      {bannerUrl && (
        <div className="tip-banner" style={{ display: 'block' }}>
          <Picture src={bannerUrl} />
        </div>
      )}
      <p className="tip-eyebrow">
        {show && <SiteText content={show.content} section="hero" field="title" />}
      </p>
      <h1 dir="auto">{(show?.show ?? show?.late)?.title || t('tip.title')}</h1>
      <p className="tip-subtitle">
        {show && <SiteText content={show.content} section="hero" field="subtitle" />}
      </p>
      <div className="tip-links">
        {show?.show && <span className="tip-live">{t('tip.live')}</span>}
        {streamUrl && (
          <a className="tip-pill" href={streamUrl} target="_blank" rel="noreferrer">
            <Play fill="currentColor" />
            {t('tip.watch')}
          </a>
        )}
        <CopyLink
          className="tip-pill"
          path="/guest-donate"
          icon={<Link />}
          label={t('tip.share')}
        />
      </div>
    </div>
  );
}
