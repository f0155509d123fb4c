import { Button, Flex, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { formatStars } from '#shared/money';
import { FormError } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SwitchField } from '../../ui/forms/toggles';
import { GoalDialog } from './goal-dialog';
import { useSaveDesign } from './use-save-design';

const SWITCHES = [
  ['showQrCode', 'QR code', 'Leads to the tipping page.'],
  ['showGuestQrCodes', 'A QR code on each card', 'Opens the page with that guest picked.'],
  ['showTopSupporters', 'Top supporters', "This show's five largest. Anonymous gifts never count."],
] as const;

export function PartsPanel({ design }: { design: Design }): ReactNode {
  const { goal } = design;
  const save = useSaveDesign();
  const [isEditingGoal, setEditingGoal] = useState(false);

  return (
    <Panel title="What is shown">
      <Stack gap="4">
        {SWITCHES.map(([field, label, hint]) => (
          <SwitchField
            key={field}
            label={label}
            hint={hint}
            checked={design[field]}
            onChange={(checked) => void save.run({ body: { [field]: checked } })}
          />
        ))}
        <Flex justify="space-between" align="start" gap="3" overflowWrap="anywhere">
          <SwitchField
            label="Goal bar"
            hint={[goal.title, formatStars(goal.targetStars)].filter(Boolean).join(': ')}
            checked={goal.visible}
            onChange={(visible) => void save.run({ body: { goal: { visible } } })}
          />
          <Button size="sm" variant="outline" onClick={() => setEditingGoal(true)}>
            Edit goal
          </Button>
        </Flex>
        <FormError error={save.error} fallback="Failed to save settings" />
      </Stack>
      {isEditingGoal && <GoalDialog goal={goal} onClose={() => setEditingGoal(false)} />}
    </Panel>
  );
}
