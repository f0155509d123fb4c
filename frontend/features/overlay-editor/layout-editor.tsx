import { Box as Layer, Button, ButtonGroup, Stack, Text } from '@chakra-ui/react';
import { WandSparkles } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { Box, OverlayState } from '#shared/contracts/overlay';
import { arrange } from '../../overlay/stage/arrange';
import { guestBoxName } from '../../overlay/stage/seating';
import { Stage } from '../../overlay/stage/stage';
import { useSize } from '../../overlay/stage/use-size';
import { ConfirmDialog } from '../../ui/dialog';
import { Panel } from '../../ui/panel';
import { stored } from '../../base/stored';
import { BoxHandle } from './box-handle';
import { withBox } from './boxes';
import { Frame, frameShapes } from './frame';
import { NudgeBar } from './nudge-bar';
import { sampleAir } from './sample-air';
import { useLayoutDraft } from './use-layout-draft';

const PART_LABELS: Record<string, string> = {
  qr: 'QR code',
  goal: 'Goal bar',
  supporters: 'Top supporters',
  alert: 'Alert lane',
  combos: 'Combo lane',
};
const lastRatio = stored<number>('localStorage', 'frame-ratio');

export function LayoutEditor({ state }: { state: OverlayState }): ReactNode {
  const { layout, isSaved, preview, release, save } = useLayoutDraft(state.layout);
  const [ratio, setRatio] = useState(() => lastRatio.read() ?? frameShapes.wide.ratio);
  const [picked, setPicked] = useState('alert');
  const [isResetting, setResetting] = useState(false);
  const frameElement = useRef<HTMLDivElement>(null);
  const frame = useSize(frameElement);
  const hintId = useId();

  const layouts = { landscape: layout.boxes, portrait: layout.boxes };
  const drafted = { ...state, scene: { ...state.scene, layouts } };
  const boxes = arrange(
    drafted,
    frame ? frame.width / frame.height : ratio,
    (kind) => kind in PART_LABELS,
  );
  const names = Object.keys(boxes);
  const selected = picked in boxes ? picked : 'alert';
  const selectedBox = boxes[selected];
  const labelOf = (name: string): string =>
    PART_LABELS[name] ?? `Card: ${state.guests.find(({ id }) => guestBoxName(id) === name)?.name}`;
  const place = (name: string, box?: Box): void => void save(withBox(layout, name, box, names));

  const actions = (
    <>
      <ButtonGroup attached size="sm" variant="outline" role="group" aria-label="Frame shape">
        {Object.values(frameShapes).map((shape) => (
          <Button
            key={shape.label}
            aria-pressed={shape.ratio === ratio}
            bg={shape.ratio === ratio ? 'brand.muted' : undefined}
            onClick={() => {
              setRatio(shape.ratio);
              lastRatio.write(shape.ratio);
            }}
          >
            {shape.label}
          </Button>
        ))}
      </ButtonGroup>
      <Button
        size="sm"
        variant="outline"
        colorPalette="gray"
        disabled={Object.keys(layout.boxes).length === 0}
        onClick={() => setResetting(true)}
      >
        <WandSparkles /> Reset to automatic
      </Button>
    </>
  );

  return (
    <Panel title="Layout" description={isSaved ? 'Saved' : 'Saving…'} actions={actions}>
      <Stack gap="4" isolation="isolate">
        <Frame ref={frameElement} ratio={ratio}>
          <Layer h="full" aria-hidden>
            <Stage still state={drafted} air={sampleAir(state)} />
          </Layer>
          {frame &&
            Object.entries(boxes).map(([name, box]) => (
              <BoxHandle
                key={`${name} ${frame.width}`}
                label={labelOf(name)}
                hintId={hintId}
                box={box}
                frame={frame}
                isSelected={name === selected}
                onSelect={() => setPicked(name)}
                onPreview={(moved) => preview(withBox(layout, name, moved, names))}
                onPlace={(placed) => place(name, placed)}
                onRelease={release}
              />
            ))}
        </Frame>
        {selectedBox && (
          <NudgeBar
            parts={names.map((name) => ({ value: name, label: labelOf(name) }))}
            selected={selected}
            box={selectedBox}
            isAutomatic={!(selected in layout.boxes)}
            onSelect={setPicked}
            onPlace={(box) => place(selected, box)}
          />
        )}
        <Text id={hintId} color="fg.muted" textStyle="xs" textAlign="center">
          Drag a part to move it, or its edge to resize it. Arrow keys move, Shift and arrows
          resize, Delete puts it back. The alerts here are samples.
        </Text>
      </Stack>
      {isResetting && (
        <ConfirmDialog
          title="Reset the layout?"
          submitLabel="Reset"
          onClose={() => setResetting(false)}
          onSubmit={() => {
            void save({ boxes: {} });
            setResetting(false);
          }}
        >
          <Text>Every part returns to its automatic place, on air too.</Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
