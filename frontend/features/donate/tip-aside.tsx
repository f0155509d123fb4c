import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { SiteText } from '../../flows/site-text/site-text';
import { senderName } from '../../language/default-texts';
import { starsText, t } from '../../language/words';
import { NextShow } from './on-demand';

/** Beside the card on a wide screen, and below it on a phone. */
export function TipAside({ show }: { show: PublicShow }): ReactNode {
  const { content, topSupporters, late, next } = show;
  return (
    <div className="tip-aside">
      {late && next && (
        <section className="tip-panel">
          <NextShow next={next} />
        </section>
      )}
      {topSupporters.length > 0 && (
        <section className="tip-panel">
          <h2>{t('tip.topSupporters')}</h2>
          <ol className="tip-supporters">
            {topSupporters.map(({ name, stars }, place) => (
              <li key={place}>
                <bdi>{senderName(name)}</bdi> <small>{starsText(stars)}</small>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section className="tip-panel">
        <h2>
          <SiteText content={content} section="about" field="title" />
        </h2>
        <p>
          <SiteText content={content} section="about" field="description" />
        </p>
      </section>
    </div>
  );
}
