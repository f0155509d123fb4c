import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { hasCameras } from '#shared/scenes';
import { guestBoxName } from '../../overlay/stage/seating';
import { SelectField } from '../../ui/forms/fields';
import { SwitchField } from '../../ui/forms/toggles';
import { Panel } from '../../ui/panel';
import { seatCounts } from './labels';
import type { SceneDraft } from './use-scene-draft';

const WITHOUT_CAMERAS = [
  { value: 'all', label: 'One for every guest on air' },
  { value: '0', label: 'None' },
];

export function SeatsPanel(props: { draft: SceneDraft; guests: PublicGuest[] }): ReactNode {
  const { scene, edit } = props.draft;
  const sitters = [
    { value: 'next', label: 'Next in line' },
    { value: 'empty', label: 'No card' },
    ...props.guests.map(({ id, name }) => ({ value: guestBoxName(id), label: name })),
  ];
  const optionsFor = (seat: string): typeof sitters =>
    sitters.some(({ value }) => value === seat)
      ? sitters
      : [...sitters, { value: seat, label: 'A guest who is off air' }];

  return (
    <Panel title="Seats" description="A guest with no seat here stays on the show, and gets gifts.">
      <Stack gap="4">
        <SelectField
          label={hasCameras(scene) ? 'Cameras' : 'Number of seats'}
          options={hasCameras(scene) ? seatCounts : [...WITHOUT_CAMERAS, ...seatCounts]}
          value={String(scene.seats?.length ?? 'all')}
          onChange={(count) => edit({ seatCount: count === 'all' ? null : Number(count) })}
        />
        <Grid gap="3" templateColumns="repeat(2, minmax(0, 1fr))" _empty={{ display: 'none' }}>
          {scene.seats?.map((seat, index) => (
            <SelectField
              key={index}
              size="sm"
              label={`Seat ${index + 1}`}
              options={optionsFor(seat)}
              value={seat}
              onChange={(sitter) => edit({ seats: { [index + 1]: sitter } })}
            />
          ))}
        </Grid>
        <SwitchField
          label="Slim nameplates"
          hint="In place of cards with a picture."
          checked={scene.nameplates}
          onChange={(nameplates) => edit({ nameplates })}
        />
        <SwitchField
          label="Stars beside names"
          checked={scene.showScores}
          onChange={(showScores) => edit({ showScores })}
        />
      </Stack>
    </Panel>
  );
}
