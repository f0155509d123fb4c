import { Badge, Box, Button, Fieldset, Flex, IconButton, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { limits } from '#shared/limits';
import { searchFor } from '#shared/text';
import { Avatar } from '../../ui/avatar';
import { TextField } from '../../ui/forms/fields';

const SUGGESTIONS = 8;

interface LineupFieldProps {
  /** All who can be picked. */
  guests: Guest[];
  value: string[];
  onChange: (guestIds: string[]) => void;
}

export function LineupField({ guests, value, onChange }: LineupFieldProps): ReactNode {
  const [search, setSearch] = useState('');
  const seated = value.flatMap((id) => guests.find((guest) => guest.id === id) ?? []);
  const ids = seated.map(({ id }) => id);
  const matches = searchFor(search);
  const found = guests.filter(({ id, name, email }) => !ids.includes(id) && matches(name, email));
  const isFull = seated.length >= limits.guestsInShow;

  function add({ id }: Guest): void {
    onChange([...ids, id]);
    setSearch('');
  }

  function seatRow({ id, name, avatarUrl, unlisted }: Guest, seat: number): ReactNode {
    const others = ids.toSpliced(seat, 1);
    const button = (label: string, icon: ReactNode, to?: string[]): ReactNode => (
      <IconButton
        aria-label={label}
        aria-disabled={!to}
        size="sm"
        variant="ghost"
        colorPalette="gray"
        onClick={() => to && onChange(to)}
      >
        {icon}
      </IconButton>
    );
    const movedTo = (place: number): string[] | undefined =>
      ids[place] ? others.toSpliced(place, 0, id) : undefined;
    return (
      <Flex as="li" key={id} align="center" ps="3" pe="1" py="1">
        <Text w="6" flexShrink="0" color="fg.muted" textStyle="sm">
          {seat + 1}
        </Text>
        <Avatar size="xs" name={name} src={avatarUrl} hideBelow="sm" me="2" />
        <Box as="bdi" flex="1" truncate>
          {name}
        </Box>
        {unlisted && <Badge>Unlisted</Badge>}
        {button(`Move ${name} up`, <ArrowUp />, movedTo(seat - 1))}
        {button(`Move ${name} down`, <ArrowDown />, movedTo(seat + 1))}
        {button(`Remove ${name}`, <X />, others)}
      </Flex>
    );
  }

  function hint(): string | undefined {
    if (isFull) return `A show holds at most ${limits.guestsInShow} guests at a time.`;
    if (found.length > SUGGESTIONS) return `${found.length - SUGGESTIONS} more: type to find them.`;
    if (found.length === 0) return 'Nobody else was found. New guests are added on the dashboard.';
  }

  return (
    <Fieldset.Root minW="0" gap="2" css={{ '& > *': { mt: '0 !important' } }}>
      <Fieldset.Legend mb="2">Line-up, in seat order</Fieldset.Legend>
      {seated.length > 0 && (
        <Box as="ol" divideY="1px" borderWidth="1px" borderRadius="l2">
          {seated.map(seatRow)}
        </Box>
      )}
      <TextField
        hideLabel
        label="Find a guest to add"
        placeholder="Find a guest to add…"
        disabled={isFull}
        hint={hint()}
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (found[0] && search.trim()) add(found[0]);
        }}
      />
      <Flex gap="2" wrap="wrap">
        {found.slice(0, isFull ? 0 : SUGGESTIONS).map((guest) => (
          <Button
            key={guest.id}
            aria-label={`Add ${guest.name}`}
            size="xs"
            variant="subtle"
            maxW="full"
            onClick={() => add(guest)}
          >
            <Plus />
            <Box as="bdi" truncate>
              {guest.name}
            </Box>
          </Button>
        ))}
      </Flex>
    </Fieldset.Root>
  );
}
