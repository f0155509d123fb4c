import { useState, type ReactNode } from 'react';
import type { Scene } from '#shared/contracts/scenes';
import type { Preset } from '#shared/scenes';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { SelectField, TextField } from '../../ui/forms/fields';
import { seatCounts } from './labels';
import { SCENES, showScene } from './use-change-scene';

type Start = Preset | 'copy';

const STARTS: Record<Start, { label: string; hint: string }> = {
  grid: {
    label: 'Camera grid',
    hint: 'A nameplate under each face, and the other parts between faces.',
  },
  'one-on-one': { label: 'One-on-one', hint: 'Two cameras, with a card for each.' },
  'starting-soon': {
    label: 'Starting soon',
    hint: 'A countdown, the line-up and the tip address.',
  },
  credits: { label: 'Credits', hint: "Rolls the show's supporters, also after End Show." },
  automatic: {
    label: 'Automatic',
    hint: 'Cards along the bottom, for any picture and any number of guests.',
  },
  copy: { label: 'Copy', hint: 'The scene that is open, as it was last published.' },
};

interface Props {
  /** The scene that a copy is made of. */
  open: Scene;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function NewSceneDialog({ open, onAdded, onClose }: Props): ReactNode {
  const [start, setStart] = useState<Start>('grid');
  const [cameras, setCameras] = useState('4');
  const [typedName, setTypedName] = useState<string>();
  const name = typedName ?? (start === 'grid' ? `Grid of ${cameras}` : STARTS[start].label);
  const add = useAction('POST /api/admin/overlay/scenes', {
    refreshes: [SCENES],
    onSuccess(reply) {
      showScene(reply);
      onAdded(reply.scene.id);
      onClose();
    },
  });
  const from = start === 'copy' ? { copyOf: open.id } : { preset: start, cameras: Number(cameras) };

  return (
    <FormDialog
      size="sm"
      title="Add scene"
      submitLabel="Add scene"
      isPending={add.isPending}
      error={add.error}
      failure="Failed to add the scene"
      onSubmit={() => void add.run({ body: { name, ...from } })}
      onClose={onClose}
    >
      <SelectField
        label="Start from"
        hint={STARTS[start].hint}
        options={Object.entries(STARTS).map(([value, { label }]) => ({
          value: value as Start,
          label,
        }))}
        value={start}
        onChange={setStart}
      />
      {start === 'grid' && (
        <SelectField label="Cameras" options={seatCounts} value={cameras} onChange={setCameras} />
      )}
      <TextField label="Name" dir="auto" value={name} onChange={setTypedName} />
    </FormDialog>
  );
}
