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

/** A named scene has its own switches for the QR code and the top supporters. */
export function PartsPanel(props: { design: Design; isDefault: boolean }): ReactNode {
  const { design, isDefault } = props;
  const switches = SWITCHES.filter(([field]) => isDefault || field === 'showGuestQrCodes');
  const { goal } = design;
  const save = useSaveDesign();
  const [isEditingGoal, setEditingGoal] = useState(false);

  return (
    <Panel
      title={isDefault ? 'What is shown' : 'In every scene'}
      description="These go on air at once."
    >
      <Stack gap="4">
        {switches.map(([field, label, hint]) => (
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
            label={isDefault ? 'Goal bar' : 'Goal'}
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
