import { Box as Cell, Button, Flex, IconButton } from '@chakra-ui/react';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Box } from '#shared/contracts/overlay';
import { SelectField } from '../../ui/forms/fields';
import { nudged } from './boxes';

const STEP = 0.02;
const GROWTH = 0.1;

function grown({ width, height }: Box, part: number): Box {
  const [across, down] = [width * part, height * part];
  return { x: -across / 2, y: -down / 2, width: across, height: down };
}

interface NudgeBarProps {
  parts: { value: string; label: string }[];
  selected: string;
  box: Box;
  isAutomatic: boolean;
  onSelect: (name: string) => void;
  onPlace: (box: Box | null) => void;
}

/** Moves and resizes without dragging, which small screens and some hands need. */
export function NudgeBar(props: NudgeBarProps): ReactNode {
  const { parts, selected, box, isAutomatic, onSelect, onPlace } = props;
  const nudges: [string, ReactNode, Partial<Box>][] = [
    ['Move left', <ArrowLeft />, { x: -STEP }],
    ['Move right', <ArrowRight />, { x: STEP }],
    ['Move up', <ArrowUp />, { y: -STEP }],
    ['Move down', <ArrowDown />, { y: STEP }],
    ['Smaller', <Minus />, grown(box, -GROWTH)],
    ['Larger', <Plus />, grown(box, GROWTH)],
  ];
  return (
    <Flex gap="2" wrap="wrap" align="center" justify="center" colorPalette="gray">
      <Cell w="56">
        <SelectField hideLabel label="Part" options={parts} value={selected} onChange={onSelect} />
      </Cell>
      <Flex gap="1">
        {nudges.map(([label, icon, change]) => (
          <IconButton
            key={label}
            aria-label={label}
            title={label}
            variant="outline"
            onClick={() => onPlace(nudged(box, change))}
          >
            {icon}
          </IconButton>
        ))}
      </Flex>
      <Button variant="ghost" disabled={isAutomatic} onClick={() => onPlace(null)}>
        Put back
      </Button>
    </Flex>
  );
}
