import { Button, Flex, Input, useClipboard } from '@chakra-ui/react';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../language/words';
import { Field } from './fields';

interface CopyFieldProps {
  label: string;
  value: string;
  hint?: ReactNode;
  /** Called for the button, and for a copy made by hand. */
  onCopy?: () => void;
}

export function CopyField({ label, value, hint, onCopy }: CopyFieldProps): ReactNode {
  const { copied, copy } = useClipboard({ value });
  return (
    <Field label={label} hint={hint}>
      <Flex gap="2" w="full">
        <Input
          readOnly
          value={value}
          fontFamily="mono"
          bg="bg.subtle"
          truncate
          onFocus={(event) => event.target.select()}
          onCopy={onCopy}
        />
        <Button
          variant="outline"
          minW="6.5rem"
          aria-live="polite"
          onClick={() => {
            copy();
            onCopy?.();
          }}
        >
          {copied ? <Check /> : <Copy />}
          {copied ? t('app.copied') : t('app.copy')}
        </Button>
      </Flex>
    </Field>
  );
}
