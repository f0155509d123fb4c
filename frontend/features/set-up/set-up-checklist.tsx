import { Badge, Box, Button, Circle, Flex, Grid, Span, Text } from '@chakra-ui/react';
import { Check, CreditCard, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useShowLocale } from '../../base/show-locale';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';
import { DemoNotice } from './demo-notice';
import { stepsOf, type SetUp } from './steps';

const POLL_MS = 3_000;

const paymentModes = {
  test: {
    label: 'Test mode',
    color: 'orange',
    hint: 'No card is charged. Deploy with live Stripe keys to take money.',
  },
  live: { label: 'Live mode', color: 'green', hint: 'Real cards are charged.' },
};

function useDismissal(dismissed: boolean): () => void {
  const { run } = useAction('PATCH /api/admin/set-up', {
    refreshes: ['GET /api/admin/set-up'],
    onSuccess: () =>
      updateCached('GET /api/admin/set-up', ({ setUp }) => ({ setUp: { ...setUp, dismissed } })),
    onError: (error) => toast.error(error),
  });
  return () => void run({ body: { dismissed } });
}

export function ShowChecklistButton(): ReactNode {
  return (
    <Button variant="ghost" size="sm" onClick={useDismissal(false)}>
      <ListChecks />
      <Span srOnly={{ base: true, sm: false }}>Set-up checklist</Span>
    </Button>
  );
}

interface RowProps {
  mark: ReactNode;
  title: ReactNode;
  hint?: string;
  isDone?: boolean;
  action: ReactNode;
}

function Row({ mark, title, hint, isDone, action }: RowProps): ReactNode {
  return (
    <Flex as="li" align="center" gap="3" minH="14" py="2.5" borderTopWidth="1px">
      <Circle
        aria-hidden
        size="7"
        textStyle="xs"
        fontWeight="bold"
        bg={isDone ? 'green.solid' : 'brand.subtle'}
        color={isDone ? 'green.contrast' : 'brand.fg'}
      >
        {isDone ? <Check size={16} strokeWidth={3} /> : mark}
      </Circle>
      <Flex flex="1" align="center" justify="space-between" columnGap="3" rowGap="2" wrap="wrap">
        <Box flex={isDone ? '1' : '1 1 12rem'}>
          <Text textStyle="sm" fontWeight="semibold" color={isDone ? 'fg.muted' : 'fg'}>
            {title}
            {isDone && <Span srOnly> (done)</Span>}
          </Text>
          <Text textStyle="xs" color="fg.muted" hidden={isDone}>
            {hint}
          </Text>
        </Box>
        {action}
      </Flex>
    </Flex>
  );
}

export function SetUpChecklist({ setUp }: { setUp: SetUp }): ReactNode {
  const steps = stepsOf(setUp, useShowLocale().currency);
  const doneCount = steps.filter(({ isDone }) => isDone).length;
  const isReady = doneCount === steps.length && !setUp.demo;
  const mode = paymentModes[setUp.paymentMode];
  // The overlay's steps are finished elsewhere, in OBS.
  const awaitsOverlay = !setUp.overlayConnected || !setUp.testAlertSeen;
  useApi('GET /api/admin/set-up', {}, { refetchInterval: awaitsOverlay && POLL_MS });

  return (
    <Panel
      mb="6"
      pb="2"
      title="Set-up checklist"
      description={
        isReady
          ? 'All done. You are ready for your first show.'
          : `${doneCount} of ${steps.length} steps done${setUp.demo ? ', and the demo is still on' : ''}`
      }
      actions={
        <Button variant="ghost" colorPalette="gray" size="sm" onClick={useDismissal(true)}>
          Hide
        </Button>
      }
    >
      {setUp.demo && <DemoNotice {...setUp} />}
      <Grid
        as="ol"
        columnGap="10"
        autoFlow={{ lg: 'column' }}
        autoColumns="1fr"
        templateRows={{ lg: 'repeat(5, auto)' }}
      >
        {steps.map((step, index) => (
          <Row key={step.title} mark={index + 1} {...step} />
        ))}
        <Row
          mark={<CreditCard size={15} />}
          title="Payments"
          hint={mode.hint}
          action={
            <Badge size="md" colorPalette={mode.color}>
              {mode.label}
            </Badge>
          }
        />
      </Grid>
    </Panel>
  );
}
