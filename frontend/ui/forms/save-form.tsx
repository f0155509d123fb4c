import { Flex, Link, Stack, Text } from '@chakra-ui/react';
import { useRef, type ReactNode } from 'react';
import { FormError } from '../notice';
import { SubmitButton } from '../submit-button';
import { useListAsUnsaved } from './unsaved-forms';

interface SaveFormProps {
  label: string;
  onSubmit: () => void;
  action: { isPending: boolean; error: unknown };
  /** Shown when the error names no cause. */
  failure?: string;
  draft?: { isEdited: boolean; discard: () => void };
  danger?: boolean;
  /** Holds the form back, as while its picture uploads. */
  disabled?: boolean;
  /** Beside the submit button. */
  buttons?: ReactNode;
  children: ReactNode;
}

export function SaveForm(props: SaveFormProps): ReactNode {
  const { label, onSubmit, action, failure, draft, danger, disabled, buttons, children } = props;
  const form = useRef<HTMLFormElement>(null);
  useListAsUnsaved(form, label, draft?.isEdited ?? false);
  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const invalid = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
        if (invalid) invalid.focus();
        else if (!disabled) onSubmit();
      }}
    >
      <Stack gap="4">
        {children}
        <FormError error={action.error} fallback={failure} />
        <Flex gap="3" align="center" wrap="wrap">
          <SubmitButton
            colorPalette={danger ? 'red' : 'brand'}
            disabled={disabled}
            isPending={action.isPending}
          >
            {label}
          </SubmitButton>
          {buttons}
          {draft?.isEdited && (
            <Text color="fg.muted" textStyle="sm">
              Unsaved changes.{' '}
              <Link as="button" type="button" variant="underline" minH="6" onClick={draft.discard}>
                Discard
              </Link>
            </Text>
          )}
        </Flex>
      </Stack>
    </form>
  );
}
