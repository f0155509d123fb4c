import { Icon, Span, type SpanProps } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { countText } from '../language/figures';
import { t } from '../language/words';

/** A gold star and a number, sized by the surrounding text. `signed` puts + before a gain. */
export function StarCount({
  stars,
  signed,
  ...span
}: { stars: number; signed?: boolean } & SpanProps): ReactNode {
  return (
    <Span
      display="inline-flex"
      position="relative"
      alignItems="baseline"
      gap="0.3em"
      fontWeight="semibold"
      fontVariantNumeric="tabular-nums"
      whiteSpace="nowrap"
      {...span}
    >
      <Icon alignSelf="center" boxSize="0.95em" color="star" fill="currentColor">
        <Star />
      </Icon>
      {signed && stars > 0 && '+'}
      {countText(stars)}
      <Span srOnly> {t('app.starUnit', { count: stars })}</Span>
    </Span>
  );
}
