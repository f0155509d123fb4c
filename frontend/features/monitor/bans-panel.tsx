import { Badge, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { formatDateTime } from '../../ui/dates';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { Name } from './gift-line';
import { singleClick } from './single-click';
import { useLiveRead } from './use-live-read';
import { WidenBanDialog } from './widen-ban-dialog';

export function BansPanel(): ReactNode {
  const list = useLiveRead('GET /api/monitor/bans', 'bans');
  const [wideningId, setWideningId] = useState<string>();
  const lift = useAction('DELETE /api/monitor/bans/{id}', {
    refreshes: ['GET /api/monitor/bans'],
    onSuccess: () => toast.success('Ban lifted'),
    onError: (error) => toast.error(error, 'Failed to lift the ban'),
  });

  return (
    <Panel title="Banned senders">
      <Loaded query={list} failure="Failed to load the bans">
        {({ bans }) =>
          bans.length === 0 ? (
            <Text color="fg.muted" textStyle="sm">
              Nobody is banned. Ban a sender from a pending message or a recent alert.
            </Text>
          ) : (
            <Stack as="ul" gap="3" maxH="80" overflowY="auto" p="1" m="-1">
              {bans.map(({ id, name, at, by, canWiden, widened }) => (
                <Flex as="li" key={id} align="center" gap="3">
                  <Stack gap="0" flex="1" minW="0" align="start">
                    <Name>{name}</Name>
                    {widened && <Badge>Named gifts too</Badge>}
                    <Text color="fg.muted" textStyle="xs" overflowWrap="anywhere">
                      {formatDateTime(at)}, by <bdi>{by}</bdi>
                    </Text>
                  </Stack>
                  {canWiden && (
                    <Button variant="ghost" onClick={() => setWideningId(id)}>
                      Widen
                    </Button>
                  )}
                  <Button
                    variant="outline"
                    colorPalette="gray"
                    onClick={singleClick(() => lift.run({ params: { id } }))}
                  >
                    Lift ban
                  </Button>
                </Flex>
              ))}
            </Stack>
          )
        }
      </Loaded>
      {wideningId && <WidenBanDialog id={wideningId} onClose={() => setWideningId(undefined)} />}
    </Panel>
  );
}
