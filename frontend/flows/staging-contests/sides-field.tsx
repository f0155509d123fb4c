import { Box, Button, Fieldset, Flex, IconButton, Stack, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '../../ui/avatar';
import { TextField } from '../../ui/forms/fields';
import type { Player, Sides } from './sides';

interface SidesFieldProps {
  players: Player[];
  value: Sides;
  onChange: (sides: Sides) => void;
  isSubmitted: boolean;
}

export function SidesField({ players, value, onChange, isSubmitted }: SidesFieldProps): ReactNode {
  /** Picking a guest for one side takes them off any other. */
  function toggle(picked: number, guestId: string): void {
    onChange(
      value.map((side, index) => {
        const others = side.guestIds.filter((id) => id !== guestId);
        const joins = index === picked && others.length === side.guestIds.length;
        return { ...side, guestIds: joins ? [...others, guestId] : others };
      }),
    );
  }

  const sideBox = (side: Sides[number], index: number): ReactNode => (
    <Fieldset.Root
      key={index}
      minW="0"
      p="3"
      borderWidth="1px"
      borderRadius="l2"
      spaceY="0"
      gap="2"
    >
      <Fieldset.Legend srOnly>Side {index + 1}</Fieldset.Legend>
      <Flex gap="1">
        <TextField
          hideLabel
          label={`Name of side ${index + 1}`}
          placeholder={`Side ${index + 1}: a team name, if you like`}
          size="sm"
          dir="auto"
          value={side.name ?? ''}
          onChange={(name) => onChange(value.with(index, { ...side, name }))}
        />
        {value.length > 2 && (
          <IconButton
            aria-label={`Remove side ${index + 1}`}
            size="sm"
            variant="ghost"
            colorPalette="gray"
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <X />
          </IconButton>
        )}
      </Flex>
      <Flex gap="2" wrap="wrap">
        {players.map(({ id, name, avatarUrl }) => (
          <Button
            key={id}
            size="sm"
            maxW="full"
            ps="1.5"
            aria-label={name}
            aria-pressed={side.guestIds.includes(id)}
            {...(!side.guestIds.includes(id) && { variant: 'outline', colorPalette: 'gray' })}
            onClick={() => toggle(index, id)}
          >
            <Avatar size="xs" name={name} src={avatarUrl} />
            <Box as="bdi" truncate>
              {name}
            </Box>
          </Button>
        ))}
      </Flex>
      {isSubmitted && side.guestIds.length === 0 && (
        <Text role="alert" color="fg.error" textStyle="xs">
          Pick a guest for this side.
        </Text>
      )}
    </Fieldset.Root>
  );

  return (
    <Stack gap="2">
      {value.map(sideBox)}
      {value.length < players.length && (
        <Button
          size="xs"
          variant="subtle"
          alignSelf="start"
          onClick={() => onChange([...value, { guestIds: [] }])}
        >
          <Plus /> Add a side
        </Button>
      )}
    </Stack>
  );
}
