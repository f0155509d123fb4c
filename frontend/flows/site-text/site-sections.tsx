import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Content } from '#shared/contracts/appearance';
import { Panel } from '../../ui/panel';
import { SiteText } from './site-text';

interface HeroProps {
  content: Content;
  as?: 'h1' | 'h2';
  /** Stands beside the text. */
  children?: ReactNode;
}

export function Hero({ content, as = 'h1', children }: HeroProps): ReactNode {
  return (
    <Flex
      layerStyle="stage"
      borderRadius="l3"
      p={{ base: '5', md: '10' }}
      gap={{ base: '5', md: '10' }}
      direction={{ base: 'column', md: 'row' }}
      align={{ md: 'center' }}
    >
      <Box flex="1" minW="0" wordBreak="break-word">
        <Heading
          as={as}
          size={{ base: '2xl', md: '4xl', lg: '5xl' }}
          fontWeight="extrabold"
          letterSpacing="-0.03em"
          _empty={{ display: 'none' }}
        >
          <SiteText content={content} section="hero" field="title" />
        </Heading>
        <Text mt="2" textStyle={{ md: 'lg' }} color="whiteAlpha.900">
          <SiteText content={content} section="hero" field="subtitle" />
        </Text>
      </Box>
      {children}
    </Flex>
  );
}

export function About({ content }: { content: Content }): ReactNode {
  return (
    <Panel wordBreak="break-word" css={{ '&:has(> h2:empty + p:empty)': { display: 'none' } }}>
      <Heading size="lg" mb="2" _empty={{ display: 'none' }}>
        <SiteText content={content} section="about" field="title" />
      </Heading>
      <Text color="fg.muted" whiteSpace="pre-line" maxW="3xl">
        <SiteText content={content} section="about" field="description" />
      </Text>
    </Panel>
  );
}
