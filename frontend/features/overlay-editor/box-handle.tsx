import { Center, Box as Surface } from '@chakra-ui/react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Rnd, type Position } from 'react-rnd';
import type { Box } from '#shared/contracts/overlay';
import type { Size } from '../../overlay/stage/use-size';
import { keepInFrame, MIN_SIZE, nudged } from './boxes';

const STEP = 0.01;
/** A blank part's name is this large, or smaller on a narrow frame, where its box is tiny. */
const LABEL_PX = 12;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

export interface Drag {
  resizes: boolean;
  /** Alt is held, so nothing snaps. */
  isFree: boolean;
}

interface BoxHandleProps {
  label: string;
  /** The part draws nothing now, so the handle shows its label. */
  isBlank: boolean;
  hintId: string;
  box: Box;
  frame: Size;
  isSelected: boolean;
  onSelect: () => void;
  onPreview: (box: Box, drag: Drag) => void;
  /** Null returns the part to its automatic place. */
  onPlace: (box: Box | null) => void;
  /** A drag is over: save whatever it previewed. */
  onRelease: () => void;
}

/** Lies over one part of the stage, to move and resize it by pointer or keyboard. */
export function BoxHandle(props: BoxHandleProps): ReactNode {
  const { label, hintId, box, frame, isSelected, onSelect, onPreview, onPlace, onRelease } = props;
  const at = ({ x, y }: Position): Position => ({ x: x / frame.width, y: y / frame.height });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') return onPlace(null);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [x, y] = arrow;
    onPlace(nudged(box, event.shiftKey ? { width: x, height: y } : { x, y }));
  }

  return (
    <Rnd
      bounds="parent"
      position={{ x: box.x * frame.width, y: box.y * frame.height }}
      size={{ width: box.width * frame.width, height: box.height * frame.height }}
      minWidth={MIN_SIZE * frame.width}
      minHeight={MIN_SIZE * frame.height}
      // Smaller parts lie on top, so that one dropped inside a lane can be picked up again.
      style={{ zIndex: Math.round(100 * (1 - box.width * box.height)), touchAction: 'none' }}
      onDragStart={onSelect}
      onDrag={({ altKey }, position) =>
        onPreview(keepInFrame({ ...box, ...at(position) }), { resizes: false, isFree: altKey })
      }
      onDragStop={onRelease}
      onResizeStart={onSelect}
      onResize={({ altKey }, _edge, { offsetWidth, offsetHeight }, _change, position) => {
        const size = { width: offsetWidth / frame.width, height: offsetHeight / frame.height };
        onPreview(keepInFrame({ ...size, ...at(position) }), { resizes: true, isFree: altKey });
      }}
      onResizeStop={onRelease}
    >
      <Surface
        role="group"
        aria-roledescription="movable part"
        aria-label={label}
        aria-describedby={hintId}
        tabIndex={0}
        position="relative"
        h="full"
        outline={isSelected ? '2px solid #fff' : '1px dashed #ffffff80'}
        _hover={{ outline: '2px solid #fff' }}
        _focusVisible={{ outline: '3px solid #fbbf24' }}
        _after={{
          content: '""',
          position: 'absolute',
          right: '-1',
          bottom: '-1',
          boxSize: '2.5',
          bg: 'white',
          boxShadow: '0 0 0 1px black',
          opacity: isSelected ? 1 : 0,
        }}
        onFocus={onSelect}
        onKeyDown={onKeyDown}
      >
        {props.isBlank && (
          <Center
            h="full"
            overflow="hidden"
            bg="#1a1d26"
            opacity="0.85"
            color="white"
            fontSize={`${Math.min(LABEL_PX, frame.width / 40)}px`}
            aria-hidden
          >
            {label}
          </Center>
        )}
      </Surface>
    </Rnd>
  );
}
