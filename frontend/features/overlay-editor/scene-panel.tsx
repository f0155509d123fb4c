import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { partsOffered } from '#shared/scene-presets';
import { DEFAULT_SCENE_ID, type PartKind } from '#shared/scenes';
import { SwitchField } from '../../ui/forms/toggles';
import { Panel } from '../../ui/panel';
import { partLabels } from './labels';
import type { SceneDraft } from './use-scene-draft';

/** In the default scene, the switches of the overlay's design rule these. */
const BY_DESIGN: PartKind[] = ['qr', 'goal', 'supporters'];
const HINTS: Partial<Record<PartKind, string>> = {
  goal: 'While there is a goal.',
  logo: "Your organization's, if it has one.",
};
const LOOKS = [
  ['compactAlerts', 'Compact alerts'],
  ['showAddress', 'Address beside the code'],
  ['backdrop', 'Backdrop, for no cameras'],
] as const;
const MINUTES = [2, 5, 10, 15];

const inMinutes = (minutes: number): string =>
  new Date(Date.now() + minutes * 60_000).toISOString();

function CountdownButtons({ draft: { scene, edit } }: { draft: SceneDraft }): ReactNode {
  const { countdownTo } = scene;
  const countDown = (minutes: number): void => edit({ countdownTo: inMinutes(minutes) });
  return (
    <Stack gap="2" role="group" aria-label="Count down">
      <Text textStyle="sm">
        Counts down to{' '}
        {countdownTo
          ? new Date(countdownTo).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
          : 'the next announced show'}
        .
      </Text>
      <Flex gap="1.5" wrap="wrap">
        {MINUTES.map((minutes) => (
          <Button key={minutes} size="xs" variant="outline" onClick={() => countDown(minutes)}>
            In {minutes} min
          </Button>
        ))}
        {countdownTo && (
          <Button size="xs" variant="outline" onClick={() => edit({ countdownTo: null })}>
            The show&apos;s start
          </Button>
        )}
      </Flex>
    </Stack>
  );
}

export function ScenePanel({ draft }: { draft: SceneDraft }): ReactNode {
  const { scene, edit } = draft;
  const kinds = partsOffered(scene.preset).filter(
    (kind) => scene.id !== DEFAULT_SCENE_ID || !BY_DESIGN.includes(kind),
  );
  return (
    <Panel title="In this scene">
      <Stack gap="2.5">
        {scene.parts.includes('countdown') && <CountdownButtons draft={draft} />}
        {kinds.map((kind) => (
          <SwitchField
            key={kind}
            label={partLabels[kind]}
            hint={HINTS[kind]}
            checked={scene.parts.includes(kind)}
            onChange={(isShown) => edit({ parts: { [kind]: isShown } })}
          />
        ))}
        {LOOKS.map(([field, label]) => (
          <SwitchField
            key={field}
            label={label}
            checked={scene[field]}
            onChange={(isOn) => edit({ [field]: isOn })}
          />
        ))}
      </Stack>
    </Panel>
  );
}
