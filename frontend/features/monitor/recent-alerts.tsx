import { Badge, Box, Flex, IconButton, Text } from '@chakra-ui/react';
import { Ban, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { formatTime } from '../../ui/dates';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import type { AirQuery } from './air-console';
import type { BanTarget } from './ban-dialog';
import { GiftLine, Message } from './gift-line';
import { singleClick } from './single-click';
import { useSteadyRows } from './use-steady-rows';

interface RecentAlertsProps {
  air: AirQuery;
  onBan: (target: BanTarget) => void;
}

export function RecentAlerts({ air, onBan }: RecentAlertsProps): ReactNode {
  const guardMovedRows = useSteadyRows(air.data?.recent.map(({ seq }) => seq) ?? []);
  const replay = useAction('POST /api/monitor/replay', {
    onSuccess: () => toast.success('Replay queued', 2_000),
    onError: (error) => toast.error(error, 'Failed to replay the alert'),
  });

  return (
    <Panel title="Recent alerts">
      <Loaded query={air} failure="Failed to load the alerts">
        {({ recent }) =>
          recent.length === 0 ? (
            <Text color="fg.muted" textStyle="sm">
              No alerts yet. Each one is listed here, to play again.
            </Text>
          ) : (
            <Box
              as="ul"
              onClickCapture={guardMovedRows}
              position="relative"
              maxH="96"
              overflowY="auto"
              px="1"
              mx="-1"
              divideY="1px"
            >
              {recent.map(
                ({ seq, kind, name, anonymous, typedName, stars, guestName, message, at }) => (
                  <Flex as="li" key={seq} data-recent={seq} align="center" gap="1" py="2">
                    <Box flex="1" minW="0" textStyle="sm">
                      <GiftLine
                        sender={name}
                        stars={stars}
                        guestName={guestName}
                        typedName={typedName}
                      >
                        {kind !== 'gift' && <Badge textTransform="capitalize">{kind}</Badge>}
                      </GiftLine>
                      <Message lineClamp="2">{message}</Message>
                      <Text color="fg.muted" textStyle="xs">
                        {formatTime(at)}
                      </Text>
                    </Box>
                    {kind !== 'test' && (
                      <IconButton
                        aria-label="Ban"
                        title="Ban the sender"
                        variant="ghost"
                        colorPalette="gray"
                        onClick={() => onBan({ name, anonymous, message, gift: { seq } })}
                      >
                        <Ban />
                      </IconButton>
                    )}
                    <IconButton
                      aria-label="Replay"
                      title="Replay"
                      variant="ghost"
                      onClick={singleClick(() => replay.run({ body: { seq } }))}
                    >
                      <RotateCcw />
                    </IconButton>
                  </Flex>
                ),
              )}
            </Box>
          )
        }
      </Loaded>
    </Panel>
  );
}
