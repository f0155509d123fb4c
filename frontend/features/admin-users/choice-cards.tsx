import { RadioCard, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ChoiceCardsProps<Value extends string> {
  /** For screen readers only. */
  label: string;
  choices: { value: Value; label: string; description?: string; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
  columns?: number;
}

/** Radio buttons with room to say what each choice means. */
export function ChoiceCards<Value extends string>(props: ChoiceCardsProps<Value>): ReactNode {
  const { label, choices, value, onChange, columns = 1 } = props;
  return (
    <RadioCard.Root
      size="sm"
      value={value}
      onValueChange={(change) => onChange(change.value as Value)}
    >
      <RadioCard.Label srOnly>{label}</RadioCard.Label>
      <SimpleGrid columns={columns} gap="2">
        {choices.map((choice) => (
          <RadioCard.Item
            key={choice.value}
            value={choice.value}
            disabled={choice.disabled}
            cursor="pointer"
            focusVisibleRing="outside"
          >
            <RadioCard.ItemHiddenInput />
            <RadioCard.ItemControl>
              <RadioCard.ItemIndicator />
              <RadioCard.ItemContent>
                <RadioCard.ItemText fontWeight="semibold">{choice.label}</RadioCard.ItemText>
                {choice.description && (
                  <RadioCard.ItemDescription color="fg.muted" opacity="1">
                    {choice.description}
                  </RadioCard.ItemDescription>
                )}
              </RadioCard.ItemContent>
            </RadioCard.ItemControl>
          </RadioCard.Item>
        ))}
      </SimpleGrid>
    </RadioCard.Root>
  );
}
