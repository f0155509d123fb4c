import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AudienceButtons } from '../../flows/test-audience/audience-buttons';

/** The first thing that the owner of a demo sees. */
export function DemoWelcome(): ReactNode {
  return (
    <Flex
      layerStyle="stage"
      align="center"
      gap="4"
      wrap="wrap"
      mb="6"
      p={{ base: '5', md: '6' }}
      borderRadius="l3"
    >
      <Box flex="1 1 20rem">
        <Heading size="xl">See a show in a minute</Heading>
        <Text mt="1" textStyle="sm" color="whiteAlpha.900">
          Gifts, a round and a poll play on the overlay, right here. It is only a test: it needs no
          OBS, moves no total and fixes no currency.
        </Text>
      </Box>
      <AudienceButtons size="lg" colorPalette="gold" focusRingColor="white" />
    </Flex>
  );
}
