import { Box, Flex, Heading, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatCents, formatCount, formatStars } from '#shared/money';
import { Avatar } from '../../ui/avatar';
import type { Earnings } from './earnings';

export function EarningsSummary({ earnings }: { earnings: Earnings }): ReactNode {
  const { organization, guest, owedCents, owedStars, earnedStars, sharePercent } = earnings;
  const paidCents = earnings.statements.reduce((sum, { amountCents }) => sum + amountCents, 0);
  const totals = [
    ['Stars earned in all', formatCount(earnedStars)],
    ['Paid to you so far', formatCents(paidCents)],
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
            Your earnings from <bdi>{organization.name}</bdi>
          </Text>
        </Box>
      </Flex>
      <Text textStyle="sm" fontWeight="semibold" mt="6">
        Owed to you
      </Text>
      <Text textStyle="5xl" fontWeight="extrabold" color="gold.solid">
        {formatCents(owedCents)}
      </Text>
      <Text textStyle="sm">
        {owedStars < 0
          ? `Refunds took back ${formatStars(-owedStars)} after they were cleared. New gifts make up for those first.`
          : `For ${formatStars(owedStars)} not yet paid, at your ${sharePercent}% share.`}
      </Text>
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
