import { Badge, Box, Flex, Grid, Heading, IconButton, Stack, Text } from '@chakra-ui/react';
import { ChevronDown, ChevronUp, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { formatDateTime } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';
import type { OfferState } from './offer-window';
import { formatAmount } from '../../ui/amounts';

const stateBadges = {
  scheduled: { children: 'Scheduled', colorPalette: 'blue' },
  'on sale': { children: 'On sale', colorPalette: 'green' },
  ended: { children: 'Ended', colorPalette: 'gray' },
} satisfies Record<OfferState, object>;

function describeWindow({ startsAt, endsAt }: StarPackage): string | undefined {
  if (startsAt && endsAt) return `${formatDateTime(startsAt)} – ${formatDateTime(endsAt)}`;
  if (startsAt) return `From ${formatDateTime(startsAt)}`;
  return endsAt ? `Until ${formatDateTime(endsAt)}` : undefined;
}

interface PackageRowProps {
  starPackage: StarPackage;
  state: OfferState;
  shortfallCents: number;
  /** Absent at that end of the list. */
  onMoveUp?: () => void;
  onMoveDown?: () => void;
  onEdit: () => void;
  onDelete: () => void;
}

export function PackageRow(props: PackageRowProps): ReactNode {
  const { starPackage, state, shortfallCents, onMoveUp, onMoveDown, onEdit, onDelete } = props;
  const { name, description, stars, priceCents, special } = starPackage;
  const offerWindow = describeWindow(starPackage);

  // Not `disabled`, which would drop the keyboard's focus as a package reaches the end.
  const button = (label: string, icon: ReactNode, onClick?: () => void): ReactNode => (
    <IconButton
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      variant="ghost"
      size="sm"
      colorPalette="gray"
      onClick={onClick}
    >
      {icon}
    </IconButton>
  );

  return (
    <Grid
      as="li"
      layerStyle="panel"
      templateColumns={{ base: 'auto 1fr auto', md: 'auto 1fr auto auto' }}
      alignItems="center"
      columnGap={{ base: '2', md: '5' }}
      rowGap="2"
      p={{ base: '3', md: '4' }}
    >
      <Stack gap="0" gridRow={{ base: 'span 2', md: 'auto' }}>
        {button(`Move ${name} up`, <ChevronUp />, onMoveUp)}
        {button(`Move ${name} down`, <ChevronDown />, onMoveDown)}
      </Stack>
      <Stack
        gap="1"
        gridColumn={{ base: 'span 2', md: 'auto' }}
        overflow="hidden"
        wordBreak="break-word"
        textStyle="sm"
      >
        <Flex align="center" columnGap="2" rowGap="1" wrap="wrap">
          <Heading size="md">
            <bdi>{name}</bdi>
          </Heading>
          {special && <Badge colorPalette="gold">SPECIAL</Badge>}
          <Badge {...stateBadges[state]} />
        </Flex>
        {description && (
          <Text color="fg.muted">
            <bdi>{description}</bdi>
          </Text>
        )}
        {offerWindow && <Text>{offerWindow}</Text>}
        {shortfallCents > 0 && state !== 'ended' && (
          <Flex color="fg.warning" gap="1.5" _icon={{ boxSize: '4', flexShrink: '0', mt: '0.5' }}>
            <TriangleAlert />
            Guests could be owed {formatAmount(shortfallCents)} more than a sale nets
          </Flex>
        )}
      </Stack>
      <Flex
        direction={{ md: 'column' }}
        align={{ base: 'baseline', md: 'end' }}
        columnGap="3"
        wrap="wrap"
      >
        <Text textStyle="xl" fontWeight="extrabold">
          {formatAmount(priceCents)}
        </Text>
        <StarCount stars={stars} textStyle="sm" fontWeight="semibold" />
      </Flex>
      <Box whiteSpace="nowrap">
        {button(`Edit ${name}`, <Pencil />, onEdit)}
        {button(`Delete ${name}`, <Trash2 />, onDelete)}
      </Box>
    </Grid>
  );
}
