import { Badge, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { formatCents, formatCounted } from '#shared/money';
import { formatDateTime } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';

function offerWindow({ startsAt, endsAt }: StarPackage): string | undefined {
  if (!startsAt && !endsAt) return undefined;
  const start = startsAt ? formatDateTime(startsAt) : 'Now';
  return `Limited Time Offer: ${start} – ${endsAt ? formatDateTime(endsAt) : 'until further notice'}`;
}

export function PackageCard({
  offer,
  onChoose,
}: {
  offer: StarPackage;
  onChoose: () => void;
}): ReactNode {
  const { name, description, stars, priceCents, special } = offer;
  const quiet = special ? 'whiteAlpha.900' : 'fg.muted';
  return (
    <Stack
      as="li"
      layerStyle={special ? 'stage' : 'panel'}
      borderRadius="l3"
      borderWidth="1px"
      p={{ base: '5', md: '6' }}
      gap="3"
      wordBreak="break-word"
    >
      <Flex justify="space-between" align="start" gap="2">
        <Heading size="lg">{name}</Heading>
        {special && (
          <Badge colorPalette="gold" variant="solid" letterSpacing="wider" mt="1">
            SPECIAL
          </Badge>
        )}
      </Flex>
      <StarCount
        stars={stars}
        textStyle="4xl"
        fontWeight="extrabold"
        css={{ '& svg': { boxSize: '0.8em', color: special ? 'gold.solid' : undefined } }}
      />
      <Stack flex="1" color={quiet} textStyle="sm">
        {description && <Text>{description}</Text>}
        {special && (
          <Text
            textStyle="xs"
            fontWeight="semibold"
            color="yellow.200"
            _empty={{ display: 'none' }}
          >
            {offerWindow(offer)}
          </Text>
        )}
      </Stack>
      <Text textStyle="2xl" fontWeight="bold" mt={{ md: '3' }}>
        {formatCents(priceCents)}
      </Text>
      <Button
        size="lg"
        colorPalette={special ? 'gold' : 'brand'}
        focusRingColor={special ? 'white' : undefined}
        onClick={onChoose}
      >
        Get {formatCounted(stars, 'Star')}
      </Button>
    </Stack>
  );
}
