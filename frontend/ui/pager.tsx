import { Flex, HStack, IconButton, NativeSelect, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/words';

/** `page` counts from 1, as the API does. */
export interface Paging {
  page: number;
  limit: number;
}

export const firstPage: Paging = { page: 1, limit: 10 };

interface PagerProps extends Paging {
  total: number;
  /** Counting stopped at `total`, and there may be more. */
  atLeast?: boolean;
  sizes?: number[];
  onChange: (paging: Paging) => void;
}

export function Pager({
  page,
  limit,
  total,
  atLeast,
  sizes = [10, 25, 50],
  onChange,
}: PagerProps): ReactNode {
  if (total === 0) return null;
  const last = Math.min(total, page * limit);
  const first = Math.min(last, (page - 1) * limit + 1);
  const arrow = { variant: 'ghost', size: 'sm', colorPalette: 'gray' } as const;
  return (
    <Flex
      justify="space-between"
      align="center"
      columnGap="4"
      rowGap="2"
      wrap="wrap"
      pt="4"
      textStyle="sm"
      color="fg.muted"
    >
      <HStack as="label">
        {t('app.rowsPerPage')}
        <NativeSelect.Root size="xs" w="16" color="fg">
          <NativeSelect.Field
            value={limit}
            onChange={(event) => onChange({ page: 1, limit: Number(event.target.value) })}
          >
            {sizes.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </HStack>
      <HStack gap="1">
        <Text aria-live="polite" me="2" fontVariantNumeric="tabular-nums">
          {t('app.rows', { first, last, total })}
          {atLeast && '+'}
        </Text>
        <IconButton
          {...arrow}
          aria-label={t('app.previousPage')}
          disabled={page <= 1}
          onClick={() => onChange({ page: page - 1, limit })}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          {...arrow}
          aria-label={t('app.nextPage')}
          disabled={last >= total}
          onClick={() => onChange({ page: page + 1, limit })}
        >
          <ChevronRight />
        </IconButton>
      </HStack>
    </Flex>
  );
}
