import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Reply } from '#shared/contracts/index';
import { Notice } from '../../ui/notice';
import { SpeechProblem, speechUseText } from '../../flows/settings/speech-problem';
import { singleClick } from './single-click';
import { useAirControl } from './use-air-control';

type Air = Reply<'GET /api/monitor/air'>;

interface OtherSourceProps {
  source: Air['sources'][number];
  /** The alert on the console's own screen. */
  seenSeq: number | undefined;
}

/** Its row is there in step or not, so that the pending list below never moves under a pointer. */
function OtherSource({ source: { name, onAir }, seenSeq }: OtherSourceProps): ReactNode {
  const { skip } = useAirControl();
  const ahead = onAir?.seq === seenSeq ? null : onAir;
  return (
    <Flex align="center" gap="3" h="8" mt="1" ps="1" textStyle="sm">
      {ahead ? (
        <>
          <Text flex="1" truncate>
            Ahead on <b>{name}</b>: <bdi>{ahead.name}</bdi> <bdi>{ahead.message}</bdi>
          </Text>
          <Button size="xs" variant="outline" onClick={singleClick(() => skip([ahead.seq]))}>
            End it everywhere
          </Button>
        </>
      ) : (
        <Text color="fg.muted" truncate>
          Nothing else is on screen on <b>{name}</b>.
        </Text>
      )}
    </Flex>
  );
}

/** What the console's one screen and one number leave unsaid. */
export function AirNotes({ air }: { air: Air }): ReactNode {
  const [first, ...rest] = air.sources;
  const others = rest.filter(({ connected }) => connected);
  return (
    <>
      {others.map((source) => (
        <OtherSource key={source.name} source={source} seenSeq={first?.onAir?.seq} />
      ))}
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
