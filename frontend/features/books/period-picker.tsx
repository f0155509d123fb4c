import { Box, Flex, IconButton, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DayField } from '../../ui/forms/day-field';
import { SelectField } from '../../ui/forms/fields';
import { around, nameOf, spanOf, today, type Days, type Span } from './days';

const spans: { value: Span; label: string }[] = [
  { value: 'month', label: 'A month' },
  { value: 'year', label: 'A year' },
  { value: 'days', label: 'Any days' },
];

export function PeriodPicker({
  days,
  onChange,
}: {
  days: Days;
  onChange: (days: Days) => void;
}): ReactNode {
  const [wantsDays, setWantsDays] = useState(false);
  const span = wantsDays ? 'days' : spanOf(days);
  const { from, to } = days;
  const arrow = { variant: 'ghost', colorPalette: 'gray' } as const;

  function pick(next: Span): void {
    setWantsDays(next === 'days');
    if (next !== 'days') onChange(around(to < today() ? to : today(), next));
  }

  return (
    <Flex gap="3" wrap="wrap" align="end" _print={{ display: 'none' }}>
      <Box w={{ base: 'full', sm: '36' }}>
        <SelectField label="Period" hideLabel options={spans} value={span} onChange={pick} />
      </Box>
      {span === 'days' ? (
        <Flex gap="3" flex="0 1 22rem" minW="0" onFocus={() => setWantsDays(true)}>
          <DayField
            label="From"
            value={from}
            onChange={(day) => day && onChange({ from: day, to: day > to ? day : to })}
          />
          <DayField
            label="To"
            value={to}
            onChange={(day) => day && onChange({ from: day < from ? day : from, to: day })}
          />
        </Flex>
      ) : (
        <Flex
          align="center"
          justify="space-between"
          layerStyle="panel"
          borderRadius="l2"
          h="10"
          w={{ base: 'full', sm: '64' }}
        >
          <IconButton
            {...arrow}
            aria-label={`Previous ${span}`}
            disabled={from < '2000-02'}
            onClick={() => onChange(around(from, span, -1))}
          >
            <ChevronLeft />
          </IconButton>
          <Text fontWeight="semibold" aria-live="polite">
            {nameOf(days)}
          </Text>
          <IconButton
            {...arrow}
            aria-label={`Next ${span}`}
            disabled={to >= today()}
            onClick={() => onChange(around(from, span, 1))}
          >
            <ChevronRight />
          </IconButton>
        </Flex>
      )}
    </Flex>
  );
}
