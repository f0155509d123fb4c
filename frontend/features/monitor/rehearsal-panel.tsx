import { Flex, Stack, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { limits } from '#shared/limits';
import { useAction } from '../../api/use-action';
import { AudienceButtons } from '../../flows/test-audience/audience-buttons';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';

interface CueFormProps {
  label: string;
  initial: number;
  max: number;
  button: string;
  isPending: boolean;
  onCue: (value: number) => void;
}

function CueForm({ label, initial, max, button, isPending, onCue }: CueFormProps): ReactNode {
  const [typed, setTyped] = useState(String(initial));
  const [error, setError] = useState<string>();
  return (
    <chakra.form
      onSubmit={(event) => {
        event.preventDefault();
        const reading = readIntegerIn(typed, 1, max);
        setError(reading.error);
        if (reading.value !== undefined) onCue(reading.value);
      }}
    >
      <Flex gap="2" align="start">
        <IntegerField label={label} value={typed} onChange={setTyped} error={error} />
        <SubmitButton variant="outline" mt="1.625rem" w="40" isPending={isPending}>
          {button}
        </SubmitButton>
      </Flex>
    </chakra.form>
  );
}

export function RehearsalPanel(): ReactNode {
  const test = useAction('POST /api/monitor/test-alert', {
    onSuccess: () => toast.success('Test alert sent', 2_000),
    onError: (error) => toast.error(error, 'Failed to send the test alert'),
  });
  const rush = useAction('POST /api/monitor/rehearsal', {
    onSuccess: () => toast.success('Rehearsal started. Clear screen ends it.'),
    onError: (error) => toast.error(error, 'Failed to start the rehearsal'),
  });

  return (
    <Panel title="Rehearse" description="These go on air marked as tests, and move no total.">
      <Stack gap="3">
        <AudienceButtons variant="subtle" flex="1 0 auto" />
        <CueForm
          label="Stars"
          initial={100}
          max={limits.stars}
          button="Send test alert"
          isPending={test.isPending}
          onCue={(stars) => void test.run({ body: { stars } })}
        />
        <CueForm
          label="Gifts in the rush"
          initial={200}
          max={limits.rehearsalGifts}
          button="Start rehearsal"
          isPending={rush.isPending}
          onCue={(gifts) => void rush.run({ body: { gifts } })}
        />
      </Stack>
    </Panel>
  );
}
