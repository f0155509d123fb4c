import type { ReactNode } from 'react';
import type { Statement } from '#shared/contracts/statements';
import { dateText, moneyText } from '../../language/figures';
import { starsText, t } from '../../language/words';
import { FigureLines } from '../../ui/figures';

/** The shows that a payout was for. One that was refunded after an earlier payout is below zero. */
export function StatementShows({ shows = [] }: Pick<Statement, 'shows'>): ReactNode {
  if (shows.length === 0) return null;
  const figures = shows.map(({ title, date, stars, amountCents }) => {
    const day = date && dateText(date);
    return {
      label: title || (day ? t('statement.showOf', { date: day }) : t('statement.otherShows')),
      note: [title && day, starsText(stars)].filter(Boolean).join(' · '),
      value: moneyText(amountCents),
    };
  });
  return (
    <FigureLines figures={figures} borderBottomWidth="1px" pb="3" mt="-2" wordBreak="break-word" />
  );
}
