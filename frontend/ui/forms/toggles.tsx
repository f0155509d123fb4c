import { Box, Checkbox, Switch, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface ToggleProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

/** The real input lies unseen over the drawn control, so that it takes clicks and taps itself. */
const inputOverControl = {
  position: 'absolute',
  insetInlineStart: 0,
  zIndex: 1,
  width: '100%',
  height: '100%',
  margin: 0,
  clip: 'auto',
  opacity: 0,
  cursor: 'inherit',
} as const;

function Hint({
  id,
  indent,
  children,
}: {
  id: string;
  indent: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Text id={id} color="fg.muted" textStyle="xs" ps={indent} hidden={!children}>
      {children}
    </Text>
  );
}

export function SwitchField({ label, hint, onChange, ...root }: ToggleProps): ReactNode {
  const hintId = useId();
  return (
    <Box>
      <Switch.Root
        {...root}
        display="flex"
        w="fit-content"
        minH="6"
        cursor="pointer"
        onCheckedChange={({ checked }) => onChange(checked)}
      >
        <Switch.HiddenInput role="switch" aria-describedby={hintId} style={inputOverControl} />
        <Switch.Control bg="border.emphasized" _checked={{ bg: 'colorPalette.solid' }} />
        <Switch.Label>{label}</Switch.Label>
      </Switch.Root>
      <Hint id={hintId} indent="3.125rem">
        {hint}
      </Hint>
    </Box>
  );
}

export function CheckboxField({ label, hint, onChange, ...root }: ToggleProps): ReactNode {
  const hintId = useId();
  return (
    <Box>
      <Checkbox.Root
        {...root}
        display="flex"
        w="fit-content"
        minH="6"
        cursor="pointer"
        onCheckedChange={({ checked }) => onChange(checked === true)}
      >
        <Checkbox.HiddenInput aria-describedby={hintId} style={inputOverControl} />
        <Checkbox.Control borderRadius="min({radii.l1}, 6px)" />
        <Checkbox.Label>{label}</Checkbox.Label>
      </Checkbox.Root>
      <Hint id={hintId} indent="1.875rem">
        {hint}
      </Hint>
    </Box>
  );
}
