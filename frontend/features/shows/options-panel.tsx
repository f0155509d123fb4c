import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { limits } from '#shared/limits';
import { formatCounted } from '#shared/money';
import { refresh, updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../ui/forms/fields';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';

const TIPS = 'GET /api/settings/donations';
const LATE_DAYS = [0, 1, 2, 3, 7, 14, limits.lateTipDays];

function lateOptions(savedDays: number): { value: string; label: string }[] {
  return [...new Set([...LATE_DAYS, savedDays])]
    .sort((a, b) => a - b)
    .map((days) => ({
      value: String(days),
      label: days === 0 ? 'Off' : `For ${formatCounted(days, 'day')} after a show`,
    }));
}

export function OptionsPanel({ design }: { design: Design }): ReactNode {
  const tips = useApi(TIPS);
  useSocketEvent('settings_updated', () => void refresh(TIPS));
  const onError = (error: unknown): void => toast.error(error, 'Failed to save settings');
  const saveTips = useAction('PUT /api/settings/donations', {
    onError,
    onSuccess: (saved) => updateCached(TIPS, () => saved),
  });
  const saveDesign = useAction('PUT /api/admin/overlay/design', {
    onError,
    onSuccess: (saved) =>
      updateCached('GET /api/overlay/state', (state) => ({ ...state, ...saved })),
  });

  return (
    <Panel title="For every show">
      <Loaded query={tips} failure="Failed to load settings">
        {({ showTipsOpen, lateTipDays }) => (
          <Stack gap="5">
            <SavedSwitch
              label="Show accumulated stars"
              hint="Cards then show all that a guest is owed, in place of their score in this show. A payout lowers it."
              saved={design.score === 'accumulated'}
              save={(on) => saveDesign.run({ body: { score: on ? 'accumulated' : 'show' } })}
            />
            <SavedSwitch
              label="Accept tips for the show itself"
              hint="They count toward the goal, and are owed to no guest."
              saved={showTipsOpen}
              save={(on) => saveTips.run({ body: { showTipsOpen: on } })}
            />
            <SelectField
              label="Late tips"
              hint="Viewers of the replay can still tip its guests, until the next show starts. No alert plays."
              options={lateOptions(lateTipDays)}
              value={String(lateTipDays)}
              onChange={(days) => void saveTips.run({ body: { lateTipDays: Number(days) } })}
            />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
