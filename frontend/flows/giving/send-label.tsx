import { Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { t } from '../../language/words';

export function SendLabel({
  stars,
  cost,
  anonymous,
}: {
  stars: number;
  cost: number;
  anonymous: boolean;
}): ReactNode {
  if (stars === 0) return t('giving.sendAny');
  if (!anonymous) return t('giving.send', { count: stars });
  return (
    <span>
      {t('giving.sendTotal', { cost })}{' '}
      <Span display="block" textStyle="xs" fontWeight="normal">
        {t('giving.split', { count: stars, fee: cost - stars })}
      </Span>
    </span>
  );
}
