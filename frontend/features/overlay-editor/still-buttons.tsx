import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Shape } from '#shared/scenes';
import { useAction } from '../../api/use-action';
import { FileButton } from '../../ui/forms/file-button';
import { toast } from '../../ui/toast';
import { shrinkStill } from './shrink-still';
import { SCENES } from './use-change-scene';

interface Props {
  sceneId: string;
  shape: Shape;
  hasStill: boolean;
}

export function StillButtons({ sceneId, shape, hasStill }: Props): ReactNode {
  const onError = (error: unknown): void => void toast.error(error, 'Failed to save the still');
  const put = useAction('PUT /api/admin/overlay/scenes/{id}/stills/{shape}', {
    refreshes: [SCENES],
    onError,
  });
  const save = (image: string | null) =>
    put.run({ params: { id: sceneId, shape }, body: { image } });

  return hasStill ? (
    <Button size="sm" variant="outline" onClick={() => void save(null)}>
      Remove still
    </Button>
  ) : (
    <FileButton
      size="sm"
      label="Add a still"
      title="A screenshot of your cameras, to lay the parts over. Only admins see it."
      accept="image/png,image/jpeg,image/webp"
      isPending={put.isPending}
      onPick={(file) => void shrinkStill(file).then(save, onError)}
    />
  );
}
