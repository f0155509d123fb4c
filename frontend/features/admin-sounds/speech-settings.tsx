import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Sounds } from '#shared/contracts/sounds';
import { limits } from '#shared/limits';
import { SPEECH_CENTS_PER_MILLION } from '#shared/speech';
import { SelectField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { SaveForm } from '../../ui/forms/save-form';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { useDraft } from '../../ui/forms/use-draft';
import { ProgressBar } from '../../ui/progress-bar';
import { toast } from '../../ui/toast';
import { SpeechProblem, speechUseText } from '../../flows/settings/speech-problem';
import { useSaveSounds } from '../../flows/settings/use-sounds';
import { HearVoiceButton } from './hear-voice-button';

const FAILURE = 'Failed to save the speech settings';
const VOICES = [
  { value: 'female', label: 'Female' },
  { value: 'male', label: 'Male' },
] as const;

function costText(length: number): string {
  const cents = Math.ceil((length * SPEECH_CENTS_PER_MILLION) / 1_000_000);
  return `About US$${(cents / 100).toFixed(2)} on your AWS bill, at most.`;
}

export function SpeechSettings({ sounds: { speech, speechUse } }: { sounds: Sounds }): ReactNode {
  const draft = useDraft(
    {
      minStars: String(speech.minStars),
      voice: speech.voice,
      maxLength: String(speech.maxLength),
      showLength: String(speech.showLength),
    },
    'speech',
  );
  const minStars = readIntegerIn(draft.values.minStars, 1, limits.stars);
  const maxLength = readIntegerIn(draft.values.maxLength, 20, limits.spokenLength);
  const showLength = readIntegerIn(draft.values.showLength, 1, limits.spokenPerShow);
  const changes = {
    voice: draft.edits.voice,
    minStars: draft.ifEdited('minStars', minStars.value),
    maxLength: draft.ifEdited('maxLength', maxLength.value),
    showLength: draft.ifEdited('showLength', showLength.value),
  };
  const toggle = useSaveSounds({ onError: (error) => toast.error(error, FAILURE) });
  const save = useSaveSounds({
    onSuccess() {
      draft.dropSent();
      toast.success('Speech settings saved');
    },
  });

  return (
    <Stack gap="5">
      <SavedSwitch
        label="Read messages aloud"
        hint="Only what goes on air is read, and masked words are left out."
        saved={speech.enabled}
        save={(enabled) => toggle.run({ body: { speech: { enabled } } })}
      />
      <SaveForm
        label="Save speech"
        failure={FAILURE}
        action={save}
        draft={draft}
        onSubmit={() => void save.run({ body: { speech: changes } })}
        buttons={<HearVoiceButton voice={draft.values.voice} />}
      >
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          <IntegerField
            label="Read from (stars)"
            hint="Smaller gifts are only shown."
            error={minStars.error}
            {...draft.bind('minStars')}
          />
          <SelectField
            label="Voice"
            hint="It speaks the show's language."
            options={VOICES}
            {...draft.bind('voice')}
          />
          <IntegerField
            label="Characters a message"
            hint="A longer one is read up to here."
            error={maxLength.error}
            {...draft.bind('maxLength')}
          />
          <IntegerField
            label="Characters a show"
            hint={showLength.value && costText(showLength.value)}
            error={showLength.error}
            {...draft.bind('showLength')}
          />
        </SimpleGrid>
      </SaveForm>
      <ProgressBar
        label={speechUseText(speechUse)}
        fraction={speechUse.usedLength / speechUse.showLength}
      />
      <SpeechProblem use={speechUse} />
    </Stack>
  );
}
