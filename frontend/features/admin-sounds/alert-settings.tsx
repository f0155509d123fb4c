import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OverlaySettings } from '#shared/contracts/settings';
import { limits } from '#shared/limits';
import { useAction } from '../../api/use-action';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { useDraft } from '../../ui/forms/use-draft';
import { SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { showOverlaySettings } from '../../flows/settings/use-overlay-settings';

export function AlertSettings({ saved }: { saved: OverlaySettings }): ReactNode {
  const draft = useDraft(
    {
      length: String(saved.maxMessageLength),
      duration: String(saved.notificationDuration),
    },
    'alerts',
  );
  const length = readIntegerIn(draft.values.length, 1, limits.messageLength);
  const durationMs = readIntegerIn(draft.values.duration, limits.minAlertMs, limits.maxAlertMs);
  const body = {
    maxMessageLength: draft.ifEdited('length', length.value),
    notificationDuration: draft.ifEdited('duration', durationMs.value),
  };

  const mute = useAction('PUT /api/settings/donation-overlay', {
    onSuccess(settings) {
      showOverlaySettings(settings);
      toast.success(`Notification sounds ${settings.soundsMuted ? 'muted' : 'unmuted'}`);
    },
    onError: () => toast.error('Failed to save mute setting'),
  });
  const save = useAction('PUT /api/settings/donation-overlay', {
    onSuccess(settings) {
      showOverlaySettings(settings);
      draft.dropSent();
      toast.success(SAVED);
    },
  });

  return (
    <Stack gap="5">
      <SavedSwitch
        label="Mute notification sounds"
        hint="Alerts still show on the overlay, in silence."
        saved={saved.soundsMuted}
        save={(soundsMuted) => mute.run({ body: { soundsMuted } })}
      />
      <SaveForm
        label="Save Settings"
        failure={SAVE_FAILURE}
        action={save}
        draft={draft}
        onSubmit={() => void save.run({ body })}
      >
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          <IntegerField
            label="Max Message Length"
            hint="In characters."
            error={length.error}
            {...draft.bind('length')}
          />
          <IntegerField
            label="Notification Duration (ms)"
            hint={durationMs.value && `${durationMs.value / 1_000} s, unless a tier sets its own.`}
            error={durationMs.error}
            {...draft.bind('duration')}
          />
        </SimpleGrid>
      </SaveForm>
    </Stack>
  );
}
