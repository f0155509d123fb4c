import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../ui/forms/toggles';
import { useShowMore } from '../../ui/use-show-more';

const STEP = 50;

interface Choice {
  id: string;
  label: string;
  hint?: string;
  aside?: string;
  disabled?: boolean;
}

interface PickListProps {
  label: string;
  choices: Choice[];
  leftOut: string[];
  disabled: boolean;
  onChange: (leftOut: string[]) => void;
}

/** Guests or shows, each ticked until the admin leaves it out. */
export function PickList({
  label,
  choices,
  leftOut,
  disabled,
  onChange,
}: PickListProps): ReactNode {
  const [shown, showMore] = useShowMore(choices, STEP);
  const isAll = leftOut.length === 0;
  return (
    <Stack role="group" aria-label={label} gap="1.5">
      <Flex justify="space-between" align="center" minH="6">
        <Text textStyle="sm" fontWeight="semibold">
          {label}
        </Text>
        {choices.length > 2 && (
          <Button
            size="2xs"
            variant="ghost"
            disabled={disabled}
            onClick={() => onChange(isAll ? choices.map(({ id }) => id) : [])}
          >
            {isAll ? 'Pick none' : 'Pick all'}
          </Button>
        )}
      </Flex>
      <Stack
        maxH="64"
        overflowY="auto"
        wordBreak="break-word"
        gap="3"
        p="3"
        borderWidth="1px"
        borderRadius="l2"
      >
        {shown.map(({ id, aside, ...choice }) => (
          <Flex key={id} justify="space-between" gap="3">
            <CheckboxField
              {...choice}
              disabled={disabled || choice.disabled}
              checked={!choice.disabled && !leftOut.includes(id)}
              onChange={(checked) =>
                onChange(checked ? leftOut.filter((other) => other !== id) : [...leftOut, id])
              }
            />
            <Text
              flexShrink="0"
              fontWeight="semibold"
              fontVariantNumeric="tabular-nums"
              color={choice.disabled ? 'fg.muted' : undefined}
            >
              {aside}
            </Text>
          </Flex>
        ))}
        {showMore}
      </Stack>
    </Stack>
  );
}
