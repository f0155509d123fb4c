import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { Avatar } from '../../ui/avatar';
import { TextField } from '../../ui/forms/fields';
import { useDebounced } from '../../ui/use-debounced';
import { imageUrlProblem } from '../../ui/forms/field-problems';
import { Uploader } from './uploader';

interface ImageFieldProps {
  label: string;
  uploadLabel?: string;
  /** Its initial stands in for a missing or broken picture. */
  name: string;
  value: string;
  onChange: (url: string) => void;
  onBusyChange: (isBusy: boolean) => void;
}

/** A picture by link or by upload, with a live preview. */
export function ImageField(props: ImageFieldProps): ReactNode {
  const { label, uploadLabel = 'Upload Image', name, value, onChange, onBusyChange } = props;
  const settled = useDebounced(value, 400);
  const problem = imageUrlProblem(settled);

  async function keep(uploadId: string): Promise<void> {
    const { url } = await api('POST /api/images', { body: { uploadId } });
    onChange(url);
  }

  return (
    <Stack gap="3">
      <Flex gap="4" align="start">
        <TextField
          label={label}
          inputMode="url"
          placeholder="https://"
          value={value}
          onChange={onChange}
          error={settled === value && problem}
        />
        <Avatar name={name} src={problem ? null : settled.trim()} size="lg" mt="2.5" />
      </Flex>
      <Uploader
        kind="image"
        label={uploadLabel}
        hint="Optional. PNG, JPEG, WebP or GIF, up to 20MB. It is shrunk, and loses its location data."
        failure="Failed to upload image"
        keep={keep}
        onBusyChange={onBusyChange}
      />
    </Stack>
  );
}
