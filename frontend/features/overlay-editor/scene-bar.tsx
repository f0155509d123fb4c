import { Button, Flex, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Scene } from '#shared/contracts/scenes';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import { useAction } from '../../api/use-action';
import { ConfirmDialog, FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { passFocusOn } from '../../ui/pass-focus';
import { NewSceneDialog } from './new-scene-dialog';
import { SCENES, useChangeScene } from './use-change-scene';
import { forgetDraft } from './use-scene-draft';

interface DialogProps {
  scene: Scene;
  onClose: () => void;
}

function RenameDialog({ scene, onClose }: DialogProps): ReactNode {
  const [name, setName] = useState(scene.name);
  const patch = useChangeScene();
  async function submit(): Promise<void> {
    if (await patch.run({ params: { id: scene.id }, body: { name } })) onClose();
  }
  return (
    <FormDialog
      size="sm"
      title="Rename scene"
      submitLabel="Rename"
      isPending={patch.isPending}
      error={patch.error}
      failure="Failed to rename the scene"
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="Its address stays the same."
        dir="auto"
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

function DeleteDialog({ scene, onClose }: DialogProps): ReactNode {
  const remove = useAction('DELETE /api/admin/overlay/scenes/{id}', {
    refreshes: [SCENES],
    onSuccess() {
      forgetDraft(scene.id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Delete ${scene.name}?`}
      submitLabel="Delete"
      isPending={remove.isPending}
      error={remove.error}
      failure="Failed to delete the scene"
      onSubmit={() => void remove.run({ params: { id: scene.id } })}
      onClose={onClose}
    >
      <Text>Sources with its address then show the default scene.</Text>
    </ConfirmDialog>
  );
}

interface Props {
  scenes: Scene[];
  scene: Scene;
  onPick: (id: string) => void;
}

export function SceneBar({ scenes, scene, onPick }: Props): ReactNode {
  // A dialog keeps its scene, in case another admin deletes it and the page falls back to the default.
  const [dialog, setDialog] = useState<{ kind: 'add' | 'rename' | 'delete'; scene: Scene }>();
  const onClose = (): void => setDialog(undefined);
  return (
    <Flex gap="2" wrap="wrap" align="center" mb="5" role="group" aria-label="Scenes">
      {scenes.map(({ id, name }) => (
        <Button
          key={id}
          size="sm"
          maxW="full"
          borderRadius="full"
          variant={id === scene.id ? 'solid' : 'outline'}
          aria-pressed={id === scene.id}
          onClick={() => onPick(id)}
        >
          <Text as="bdi" truncate>
            {name}
          </Text>
        </Button>
      ))}
      <Button size="sm" variant="ghost" onClick={() => setDialog({ kind: 'add', scene })}>
        <Plus /> Add scene
      </Button>
      {scene.id !== DEFAULT_SCENE_ID && (
        <Flex ref={passFocusOn} ms="auto" colorPalette="gray">
          <Button size="sm" variant="ghost" onClick={() => setDialog({ kind: 'rename', scene })}>
            Rename
          </Button>
          <Button size="sm" variant="ghost" onClick={() => setDialog({ kind: 'delete', scene })}>
            Delete scene
          </Button>
        </Flex>
      )}
      {dialog?.kind === 'add' && (
        <NewSceneDialog open={dialog.scene} onAdded={onPick} onClose={onClose} />
      )}
      {dialog?.kind === 'rename' && <RenameDialog scene={dialog.scene} onClose={onClose} />}
      {dialog?.kind === 'delete' && <DeleteDialog scene={dialog.scene} onClose={onClose} />}
    </Flex>
  );
}
