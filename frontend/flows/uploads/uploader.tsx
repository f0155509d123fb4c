import { Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { mediaRules, type MediaKind } from '#shared/media';
import { uploadFile } from './upload';
import { FormError } from '../../ui/notice';
import { FileButton } from '../../ui/forms/file-button';
import { ProgressBar } from '../../ui/progress-bar';

interface UploaderProps {
  kind: MediaKind;
  label: string;
  hint: string;
  /** Shown when an error names no cause. */
  failure: string;
  /** Has the server check and keep the uploaded file. Until then the old one stays in use. */
  keep: (uploadId: string) => Promise<void>;
  onBusyChange?: (isBusy: boolean) => void;
}

export function Uploader(props: UploaderProps): ReactNode {
  const { kind, label, hint, failure, keep, onBusyChange } = props;
  const [progress, setProgress] = useState<{ label: string; fraction: number }>();
  const [error, setError] = useState<unknown>();

  async function upload(file: File): Promise<void> {
    const report = (fraction: number): void =>
      setProgress({ label: `Uploading ${file.name}`, fraction });
    setError(undefined);
    report(0);
    onBusyChange?.(true);
    await uploadFile(kind, file, report).then(keep).catch(setError);
    setProgress(undefined);
    onBusyChange?.(false);
  }

  const accept = Object.entries(mediaRules[kind].types)
    .flatMap(([extension, type]) => [`.${extension}`, type])
    .join(',');
  return (
    <Stack gap="3">
      <Flex columnGap="3" rowGap="1.5" align="center" wrap="wrap">
        <FileButton label={label} accept={accept} isPending={Boolean(progress)} onPick={upload} />
        <Text color="fg.muted" textStyle="xs" flex="1 1 10rem">
          {hint}
        </Text>
      </Flex>
      {progress && <ProgressBar {...progress} />}
      <FormError error={error} fallback={failure} />
    </Stack>
  );
}
