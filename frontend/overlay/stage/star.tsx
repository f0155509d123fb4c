import type { ReactElement } from 'react';
import { t } from '../../language/words';

/** The shape is in stage.css, which the flying stars share. */
export function Star(): ReactElement {
  return <span className="ov-star" role="img" aria-label={t('stars.heading')} />;
}
