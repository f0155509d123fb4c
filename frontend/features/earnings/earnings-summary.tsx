import { Box, Flex, Heading, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { countText, moneyText, percentText } from '../../language/figures';
import { rich, starsText, t } from '../../language/words';
import { Avatar } from '../../ui/avatar';
import type { Earnings } from './earnings';

function explain(earnings: Earnings): string {
  const { owedStars, owedCents, reversedStars, sharePercent, mixedShares } = earnings;
  if (owedStars <= 0 && owedCents > 0) return t('earnings.afterRefunds');
  if (owedStars < 0) return t('earnings.overpaid', { amount: starsText(-owedStars) });
  if (mixedShares && reversedStars > 0 && owedCents === 0) return t('earnings.afterRefunds');
  const terms = { amount: starsText(owedStars), share: percentText(sharePercent) };
  return mixedShares ? t('earnings.owedMixed', terms) : t('earnings.owedFor', terms);
}

export function EarningsSummary({ earnings }: { earnings: Earnings }): ReactNode {
  const { organization, guest, owedCents, paidCents, earnedStars } = earnings;
  const totals = [
    [t('earnings.earned'), countText(earnedStars)],
    [t('earnings.paid'), moneyText(paidCents)],
  ];
  return (
    <Box layerStyle="stage" borderRadius="l3" p={{ base: '5', md: '8' }}>
      <Flex align="center" gap="3">
        <Avatar name={guest.name} src={guest.avatarUrl} size="lg" />
        <Box overflow="hidden" wordBreak="break-word">
          <Heading as="h1" size="2xl">
            <bdi>{guest.name}</bdi>
          </Heading>
          <Text textStyle="sm">
            {rich('earnings.from', { name: <bdi>{organization.name}</bdi> })}
          </Text>
        </Box>
      </Flex>
      <Text textStyle="sm" fontWeight="semibold" mt="6">
        {t('earnings.owed')}
      </Text>
      <Text textStyle="5xl" fontWeight="extrabold" color="gold.solid">
        {moneyText(owedCents)}
      </Text>
      <Text textStyle="sm">{explain(earnings)}</Text>
      <SimpleGrid
        as="dl"
        columns={2}
        gap="4"
        mt="5"
        pt="4"
        borderTopWidth="1px"
        borderColor="white/20"
      >
        {totals.map(([label, value]) => (
          <div key={label}>
            <Box as="dt" textStyle="xs">
              {label}
            </Box>
            <Box as="dd" textStyle="xl" fontWeight="bold">
              {value}
            </Box>
          </div>
        ))}
      </SimpleGrid>
    </Box>
  );
}
