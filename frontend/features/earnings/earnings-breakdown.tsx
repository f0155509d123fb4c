import type { ReactNode } from 'react';
import { countText } from '../../language/figures';
import { t } from '../../language/words';
import { FigureLines } from '../../ui/figures';
import { Panel } from '../../ui/panel';
import type { Earnings } from './earnings';

/** Accounts for every star, once some were neither paid nor are owed. */
export function EarningsBreakdown({ earnings }: { earnings: Earnings }): ReactNode {
  const { earnedStars, reversedStars, paidStars, writtenOffStars, owedStars } = earnings;
  if (!reversedStars && !writtenOffStars) return null;
  const deductions = [
    { label: t('earnings.reversed'), note: t('earnings.reversedNote'), stars: reversedStars },
    { label: t('earnings.paidFor'), stars: paidStars },
    { label: t('earnings.writtenOff'), note: t('earnings.writtenOffNote'), stars: writtenOffStars },
  ];
  return (
    <Panel title={t('earnings.breakdown')}>
      <FigureLines
        figures={[
          { label: t('earnings.received'), value: countText(earnedStars + reversedStars) },
          ...deductions
            .filter(({ stars }) => stars !== 0)
            .map(({ stars, ...line }) => ({ ...line, value: countText(-stars) })),
        ]}
        total={{ label: t('earnings.unpaid'), value: countText(owedStars) }}
      />
    </Panel>
  );
}
