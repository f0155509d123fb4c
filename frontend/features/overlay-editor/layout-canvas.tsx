import { Image, Box as Layer } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import type { Box, OverlayState } from '#shared/contracts/overlay';
import type { SceneChanges } from '#shared/contracts/scenes';
import { applyChanges } from '#shared/scene-changes';
import { hasCameras } from '#shared/scenes';
import { Stage } from '../../overlay/stage/stage';
import { useSize } from '../../overlay/stage/use-size';
import { BoxHandle, type Drag } from './box-handle';
import { keepInFrame } from './boxes';
import { CameraOutlines } from './camera-outlines';
import { Frame } from '../../ui/video-frame';
import { movableParts, type MovablePart } from './movable-parts';
import { sampleAir } from './sample-air';
import { snap, type Snapped } from './snap';

interface Props {
  state: OverlayState;
  parts: MovablePart[];
  ratio: number;
  still: string | undefined;
  selected: string | undefined;
  hintId: string;
  onSelect: (name: string) => void;
  onEdit: (changes: SceneChanges) => void;
}

interface Dragging extends Pick<Snapped, 'guides'> {
  name: string;
  /** Where the pointer has the part. Its handle stays there, or each snap would shift the grip. */
  held: Box;
  changes: SceneChanges;
}

const GUIDE = { position: 'absolute', zIndex: 200, bg: '#ff3df0', pointerEvents: 'none' } as const;

/** The scene over the cameras, with a handle on each part. */
export function LayoutCanvas(props: Props): ReactNode {
  const { state, parts, ratio, still, selected, hintId, onSelect, onEdit } = props;
  const element = useRef<HTMLDivElement>(null);
  const frame = useSize(element);
  const [drag, setDrag] = useState<Dragging>();
  // A release may come before the last move has been drawn.
  const dragged = useRef<SceneChanges>(undefined);
  const shown = drag ? { ...state, scene: applyChanges(state.scene, drag.changes) } : state;
  const shownParts = drag ? movableParts(shown, ratio) : parts;
  const { x, y } = drag?.guides ?? {};

  function preview(name: string, box: Box, { resizes, isFree }: Drag): void {
    const part = parts.find((each) => each.name === name);
    if (!part || !frame) return;
    const others = parts.flatMap((other) => (other === part ? [] : other.box));
    const snapped = isFree
      ? { box, guides: {} }
      : snap(box, others, frame, resizes ? part.box : undefined);
    dragged.current = part.placing(keepInFrame(snapped.box));
    setDrag({ name, held: box, changes: dragged.current, guides: snapped.guides });
  }

  function release(): void {
    if (dragged.current) onEdit(dragged.current);
    dragged.current = undefined;
    setDrag(undefined);
  }

  return (
    <Frame ref={element} ratio={ratio}>
      <Layer h="full" aria-hidden>
        {still && <Image src={still} alt="" position="absolute" boxSize="full" data-still-image />}
        {!still && hasCameras(state.scene) && (
          <CameraOutlines count={state.scene.seats?.length ?? 0} ratio={ratio} />
        )}
        <Stage
          still
          state={shown}
          air={sampleAir(state)}
          boxes={Object.fromEntries(shownParts.map(({ name, box }) => [name, box]))}
        />
      </Layer>
      {frame &&
        shownParts.map(({ name, label, box, isBlank, placing }) => (
          <BoxHandle
            key={`${name} ${frame.width}`}
            {...{ label, isBlank, hintId, frame }}
            box={name === drag?.name ? drag.held : box}
            isSelected={name === selected}
            onSelect={() => onSelect(name)}
            onPreview={(moved, how) => preview(name, moved, how)}
            onPlace={(placed) => onEdit(placing(placed))}
            onRelease={release}
          />
        ))}
      {x !== undefined && (
        <Layer data-guide {...GUIDE} insetY="0" w="1px" style={{ left: `${x * 100}%` }} />
      )}
      {y !== undefined && (
        <Layer data-guide {...GUIDE} insetX="0" h="1px" style={{ top: `${y * 100}%` }} />
      )}
    </Frame>
  );
}
