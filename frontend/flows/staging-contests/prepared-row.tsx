import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PollFields, RoundFields } from '#shared/contracts/contest-fields';
import { clockText } from '../../ui/contests/use-countdown';
import { passFocusOn } from '../../ui/pass-focus';
import { matchText, type Player } from './sides';

export interface Summary {
  name: string;
  detail: string;
}

export function roundSummary({ title, sides, seconds }: RoundFields, players: Player[]): Summary {
  const match = matchText(sides, players);
  return { name: title || match, detail: clockText(seconds) + (title ? ` · ${match}` : '') };
}

export function pollSummary({ question, options, seconds }: PollFields): Summary {
  return {
    name: question,
    detail: (seconds ? `${clockText(seconds)} · ` : '') + options.join(' / '),
  };
}

interface PreparedRowProps extends Summary {
  badge?: string | false;
  /** Its buttons. */
  children: ReactNode;
}

export function PreparedRow({ name, detail, badge, children }: PreparedRowProps): ReactNode {
  return (
    <Flex as="li" ref={passFocusOn} align="center" gap="3" py="2">
      <Box flex="1" minW="0">
        <Text fontWeight="semibold" lineClamp="2" overflowWrap="anywhere">
          <bdi>{name}</bdi> {badge && <Badge colorPalette="gray">{badge}</Badge>}
        </Text>
        <Text color="fg.muted" textStyle="sm" lineClamp="2" overflowWrap="anywhere">
          {detail}
        </Text>
      </Box>
      <Flex gap="1" align="center">
        {children}
      </Flex>
    </Flex>
  );
}
