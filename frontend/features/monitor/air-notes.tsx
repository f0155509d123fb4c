import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Reply } from '#shared/contracts/index';
import { Notice } from '../../ui/notice';
import { SpeechProblem, speechUseText } from '../../flows/settings/speech-problem';
import { singleClick } from './single-click';
import { useAirControl } from './use-air-control';

/** What the console's one screen and one number leave unsaid. */
export function AirNotes({ air }: { air: Reply<'GET /api/monitor/air'> }): ReactNode {
  const { skip } = useAirControl();
  const [first, ...others] = air.sources;
  return (
    <>
      {others.map(
        ({ name, onAir }) =>
          onAir &&
          onAir.seq !== first?.onAir?.seq && (
            <Flex key={name} align="center" gap="3" mt="2" ps="1">
              <Text flex="1" textStyle="sm" truncate>
                Ahead on <b>{name}</b>: <bdi>{onAir.name}</bdi> <bdi>{onAir.message}</bdi>
              </Text>
              <Button size="xs" variant="outline" onClick={singleClick(() => skip([onAir.seq]))}>
                End it everywhere
              </Button>
            </Flex>
          ),
      )}
      {!first && air.waiting > 0 && (
        <Flex mt="3" direction="column">
          <Notice status="warning">
            No overlay has been opened yet. A new one starts at the present, so play earlier alerts
            with Replay.
          </Notice>
        </Flex>
      )}
      {air.speechUse && (
        <Flex mt="2" gap="2" direction="column">
          <Text color="fg.muted" textStyle="xs" ps="1">
            {speechUseText(air.speechUse)}
          </Text>
          <SpeechProblem use={air.speechUse} />
        </Flex>
      )}
    </>
  );
}
