import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { OverlayState } from '#shared/contracts/overlay';
import type { Scene } from '#shared/contracts/scenes';
import { DEFAULT_SCENE_ID, hasCameras } from '#shared/scenes';
import { refresh, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { Loaded } from '../../ui/states';
import { AddressPanel } from './address-panel';
import { ControlKeyPanel } from './control-key-panel';
import { LayoutEditor } from './layout-editor';
import { PartsPanel } from './parts-panel';
import { SceneBar } from './scene-bar';
import { ScenePanel } from './scene-panel';
import { SeatsPanel } from './seats-panel';
import { TiersPanel } from './tiers-panel';
import { SCENES } from './use-change-scene';
import { useSceneDraft } from './use-scene-draft';

/** In case a push was lost. */
const POLL_MS = 15_000;

function SceneEditor({ state, scene }: { state: OverlayState; scene: Scene }): ReactNode {
  const draft = useSceneDraft(scene);
  const isDefault = scene.id === DEFAULT_SCENE_ID;
  const designPanel = <PartsPanel design={state.design} isDefault={isDefault} />;
  return (
    <Grid
      gap="5"
      alignItems="start"
      templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 24rem' }}
      templateRows={{ xl: 'auto auto auto 1fr' }}
    >
      <LayoutEditor state={state} draft={draft} />
      <Stack gap="5" gridRow={{ xl: 'span 4' }}>
        {isDefault && designPanel}
        <ScenePanel draft={draft} />
        {(hasCameras(scene) || scene.preset === 'automatic') && (
          <SeatsPanel draft={draft} guests={state.guests} />
        )}
        {!isDefault && designPanel}
      </Stack>
      <AddressPanel scene={scene} />
      <TiersPanel state={state} />
      <ControlKeyPanel donateUrl={state.donateUrl} />
    </Grid>
  );
}

export function AdminStage({ state }: { state: OverlayState }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const query = useApi(SCENES, {}, { refetchInterval: POLL_MS });
  useSocketEvent('overlay_updated', () => void refresh(SCENES));
  return (
    <Loaded query={query} failure="Failed to load the scenes">
      {({ scenes }) => {
        const scene = scenes.find(({ id }) => id === search.get('scene')) ?? scenes[0];
        const pick = (id: string): void =>
          setSearch(id === DEFAULT_SCENE_ID ? {} : { scene: id }, { replace: true });
        return (
          scene && (
            <>
              <SceneBar scenes={scenes} scene={scene} onPick={pick} />
              <SceneEditor key={scene.id} state={state} scene={scene} />
            </>
          )
        );
      }}
    </Loaded>
  );
}
