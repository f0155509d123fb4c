import { Button, Flex, Grid, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { limits } from '#shared/limits';
import type { Tier } from '#shared/tiers';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { CheckboxField } from '../../ui/forms/toggles';
import { asTyped, readTier, type TierErrors, type TypedTier } from './typed-tier';
import { useSaveDesign } from './use-save-design';

const NEW_TIER = {
  name: '',
  minStars: '',
  seconds: '',
  messageLength: '',
  color: '#f472b6',
  playsVideo: true,
};

interface TiersDialogProps {
  tiers: Tier[];
  defaultDurationMs: number;
  onClose: () => void;
}

export function TiersDialog({ tiers, defaultDurationMs, onClose }: TiersDialogProps): ReactNode {
  const [tiersBefore] = useState(tiers);
  const [rows, setRows] = useState(() => tiers.map(asTyped));
  const [wasSubmitted, setSubmitted] = useState(false);
  const save = useSaveDesign();

  async function submit(): Promise<void> {
    setSubmitted(true);
    const read = rows.flatMap((row) => readTier(row).tier ?? []);
    if (read.length === rows.length && (await save.run({ body: { tiers: read, tiersBefore } })))
      onClose();
  }

  function fields(row: TypedTier, index: number): ReactNode {
    const errors: TierErrors = wasSubmitted ? readTier(row).errors : {};
    const set = (changes: Partial<TypedTier>): void =>
      setRows(rows.with(index, { ...row, ...changes }));
    const bind = (field: keyof TierErrors) => ({
      value: row[field],
      error: errors[field],
      onChange: (text: string) => set({ [field]: text }),
    });
    return (
      <Grid
        key={row.key}
        role="group"
        aria-label={`Tier ${index + 1}`}
        gap="3"
        p="3"
        borderWidth="1px"
        borderRadius="l2"
        templateColumns={{ base: '1fr 1fr', sm: '2fr 4.5rem 1.3fr 1fr' }}
      >
        <TextField label="Name" {...bind('name')} />
        <TextField
          label="Colour"
          type="color"
          p="1"
          value={row.color}
          onChange={(color) => set({ color })}
        />
        <IntegerField label="From stars" {...bind('minStars')} />
        <IntegerField
          label="Seconds"
          inputMode="decimal"
          placeholder={String(defaultDurationMs / 1000)}
          {...bind('seconds')}
        />
        <IntegerField
          label="Longest message"
          placeholder="No extra limit"
          {...bind('messageLength')}
        />
        <Flex
          gridColumn={{ base: '1 / -1', sm: '2 / -1' }}
          justify="space-between"
          align="center"
          alignSelf="end"
        >
          <CheckboxField
            label="Plays the video"
            checked={row.playsVideo}
            onChange={(playsVideo) => set({ playsVideo })}
          />
          <Button
            size="xs"
            variant="ghost"
            colorPalette="red"
            disabled={rows.length === 1}
            onClick={() => setRows(rows.toSpliced(index, 1))}
          >
            <Trash2 /> Remove
          </Button>
        </Flex>
      </Grid>
    );
  }

  return (
    <FormDialog
      size="lg"
      title="Edit tiers"
      submitLabel="Save tiers"
      isPending={save.isPending}
      error={save.error}
      failure="Failed to save the tiers"
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      <Text color="fg.muted">
        A gift gets the highest tier that it reaches. With no seconds, a tier uses the notification
        duration. A long message always stays until it can be read.
      </Text>
      {rows.map(fields)}
      <Button
        variant="outline"
        alignSelf="start"
        disabled={rows.length >= limits.tiers}
        onClick={() => setRows([...rows, { ...NEW_TIER, key: (rows.at(-1)?.key ?? 0) + 1 }])}
      >
        <Plus /> Add tier (up to {limits.tiers})
      </Button>
    </FormDialog>
  );
}
