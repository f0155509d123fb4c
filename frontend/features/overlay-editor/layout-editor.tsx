import { Button, ButtonGroup, Flex, Stack, Text } from '@chakra-ui/react';
import { WandSparkles } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { changesBetween } from '#shared/scene-changes';
import { shapeOf } from '#shared/scenes';
import { useApi } from '../../api/queries';
import { stored } from '../../base/stored';
import { ConfirmDialog } from '../../ui/dialog';
import { Panel } from '../../ui/panel';
import { frameShapes } from '../../ui/video-frame';
import { LayoutCanvas } from './layout-canvas';
import { movableParts, withScene } from './movable-parts';
import { NudgeBar } from './nudge-bar';
import { PublishBar, PublishNotices, statusOf } from './publish-bar';
import { StillButtons } from './still-buttons';
import { UndoButtons } from './undo-buttons';
import { SCENES } from './use-change-scene';
import type { SceneDraft } from './use-scene-draft';

const lastRatio = stored<number>('localStorage', 'frame-ratio');

export function LayoutEditor(props: { state: OverlayState; draft: SceneDraft }): ReactNode {
  const { draft } = props;
  const { scene, edit } = draft;
  const [ratio, setRatio] = useState(() => lastRatio.read() ?? frameShapes.wide.ratio);
  const [picked, setPicked] = useState('alert');
  const [isResetting, setResetting] = useState(false);
  const hintId = useId();
  const shape = shapeOf(ratio);
  const still = useApi(SCENES, { query: { stillsOf: scene.id } }).data?.stills[shape];
  const state = withScene(props.state, scene);
  const parts = movableParts(state, ratio);
  const selected = parts.find(({ name }) => name === picked) ?? parts[0];

  const shapeButtons = (
    <ButtonGroup attached size="sm" variant="outline" role="group" aria-label="Frame shape">
      {Object.values(frameShapes).map((each) => (
        <Button
          key={each.label}
          aria-pressed={each.ratio === ratio}
          bg={each.ratio === ratio ? 'brand.muted' : undefined}
          onClick={() => {
            setRatio(each.ratio);
            lastRatio.write(each.ratio);
          }}
        >
          {each.label}
        </Button>
      ))}
    </ButtonGroup>
  );

  return (
    <Panel title="Layout" description={statusOf(draft)} actions={<PublishBar draft={draft} />}>
      <Stack gap="4" isolation="isolate">
        <PublishNotices draft={draft} />
        <Flex gap="2" wrap="wrap" align="center">
          {shapeButtons}
          <Flex gap="2" wrap="wrap" flex="1 1 auto" colorPalette="gray">
            <UndoButtons draft={draft} />
            <StillButtons sceneId={scene.id} shape={shape} hasStill={still !== undefined} />
            <Button
              size="sm"
              variant="outline"
              disabled={Object.keys(scene.layouts[shape]).length === 0}
              onClick={() => setResetting(true)}
            >
              <WandSparkles /> Reset to automatic
            </Button>
          </Flex>
        </Flex>
        <LayoutCanvas
          {...{ state, parts, ratio, still, hintId }}
          selected={selected?.name}
          onSelect={setPicked}
          onEdit={edit}
        />
        {selected && (
          <NudgeBar
            parts={parts.map(({ name, label }) => ({ value: name, label }))}
            selected={selected.name}
            box={selected.box}
            isAutomatic={selected.isAutomatic}
            onSelect={setPicked}
            onPlace={(box) => edit(selected.placing(box))}
          />
        )}
        <Text id={hintId} color="fg.muted" textStyle="xs" textAlign="center">
          Drag a part to move it, or its edge to resize it. Hold Alt to pass the guides. Arrow keys
          move, Shift and arrows resize, Delete puts it back. The alerts here are samples.
        </Text>
      </Stack>
      {isResetting && (
        <ConfirmDialog
          title="Reset the layout?"
          submitLabel="Reset"
          onClose={() => setResetting(false)}
          onSubmit={() => {
            edit(changesBetween(scene, { ...scene, layouts: { ...scene.layouts, [shape]: {} } }));
            setResetting(false);
          }}
        >
          <Text>
            Every part of the {shape} layout returns to its automatic place
            {draft.holds ? '.' : ', on air too.'}
          </Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
