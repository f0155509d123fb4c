import type { CSSProperties, ReactNode } from 'react';
import { t } from '../language/words';

/** It hangs in the top bar's margin, so it takes no room on a phone and moves nothing as it comes. */
const hanging: CSSProperties = {
  position: 'absolute',
  top: 0,
  left: '50%',
  translate: '-50%',
  padding: '0 0.625rem',
  borderRadius: '0 0 6px 6px',
  color: '#431407',
  background: '#fdba74',
  fontSize: '0.6875rem',
  fontWeight: 600,
  lineHeight: '0.875rem',
  whiteSpace: 'nowrap',
};

/** Free of Chakra, as the donate page shows it too. */
export function TestModeTab({ paymentMode }: { paymentMode?: 'test' | 'live' }): ReactNode {
  return paymentMode === 'test' && <span style={hanging}>{t('common.testMode')}</span>;
}
