import type { ReactElement } from 'react';
import { t } from '../../language/words';

/** The shape is a mask in stage.css, which the flying stars share. */
export function Star(): ReactElement {
  return <span className="ov-star" role="img" aria-label={t('stars.heading')} />;
}
