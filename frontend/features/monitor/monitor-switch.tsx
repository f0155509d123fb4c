import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';
import { SwitchField } from '../../ui/forms/toggles';

const STATUS = 'GET /api/monitor/status';

/** The top bar's chip keeps this read fresh. */
export function MonitorSwitch({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const monitorMode = useApi(STATUS).data?.monitorMode;
  const toggle = useAction('POST /api/monitor/toggle-monitor-mode', {
    refreshes: [STATUS],
    onSuccess({ enabled }) {
      updateCached(STATUS, () => ({ monitorMode: enabled }));
      window.postMessage({ type: 'monitor-mode-updated', enabled }, location.origin);
    },
    onError: (error) => toast.error(error, 'Failed to change monitor mode'),
  });

  const hint = monitorMode
    ? 'Messages and new names wait here. The stars reach the guest at once.'
    : 'New gifts go straight on air, with filter words masked.';
  if (!isAdmin && monitorMode) {
    return (
      <Text textStyle="sm" color="fg.muted" minH="5">
        Monitor mode is on. {hint} Only an admin can turn it off.
      </Text>
    );
  }
  return (
    <SwitchField
      label="Monitor mode"
      hint={isAdmin ? hint : `${hint} Once it is on, only an admin can turn it off.`}
      checked={monitorMode ?? false}
      disabled={monitorMode === undefined}
      onChange={(enabled) => void toggle.run({ body: { enabled } })}
    />
  );
}
