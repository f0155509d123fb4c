import { Badge, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { packageText } from '../../language/default-texts';
import { dateTimeText, moneyText } from '../../language/figures';
import { t } from '../../language/words';
import { StarCount } from '../../ui/star-count';

function offerWindow({ startsAt, endsAt }: StarPackage): string | undefined {
  if (!startsAt && !endsAt) return undefined;
  const start = startsAt ? dateTimeText(startsAt) : t('store.now');
  const end = endsAt ? dateTimeText(endsAt) : t('store.openEnded');
  return t('store.limited', { start, end });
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
        <Heading size="lg">{packageText(name)}</Heading>
        {special && (
          <Badge colorPalette="gold" variant="solid" letterSpacing="wider" mt="1">
            {t('store.special')}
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
        {description && <Text>{packageText(description)}</Text>}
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
        {moneyText(priceCents)}
      </Text>
      <Button
        size="lg"
        colorPalette={special ? 'gold' : 'brand'}
        focusRingColor={special ? 'white' : undefined}
        onClick={onChoose}
      >
        {t('store.get', { count: stars })}
      </Button>
    </Stack>
  );
}
