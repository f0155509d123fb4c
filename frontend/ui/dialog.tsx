import {
  Button,
  Dialog as ChakraDialog,
  CloseButton,
  Portal,
  Stack,
  chakra,
} from '@chakra-ui/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../language/words';
import { FormError } from './notice';
import { focusFirstOf, placesAround } from './pass-focus';
import { SubmitButton } from './submit-button';

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  size?: 'sm' | 'md' | 'lg' | 'xl';
  role?: 'dialog' | 'alertdialog';
  footer?: ReactNode;
  /** Makes the dialog a form, which Enter submits. */
  onSubmit?: () => void;
  /** Off for forms: a stray click beside one must not throw away what was typed. */
  closesOutside?: boolean;
  /** Ignores Esc and the close button, so that the answer to a call is seen where it was made. */
  staysOpen?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered: `{guest && <Dialog …/>}`. Focus then returns to its opener. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, size = 'md', role, footer, onSubmit, staysOpen, children } = props;
  const body = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement);
  useEffect(() => {
    const places = placesAround(opener);
    return () =>
      void setTimeout(() => {
        if (document.activeElement === document.body) (opener as HTMLElement | null)?.focus();
        // What the dialog did may have removed or disabled its opener.
        focusFirstOf(places);
      });
  }, [opener]);

  const Frame = onSubmit ? chakra.form : chakra.div;
  const form = onSubmit && {
    noValidate: true,
    onSubmit(event: { preventDefault: () => void; stopPropagation: () => void }) {
      event.preventDefault();
      // React bubbles through portals, to the form of the page or dialog below.
      event.stopPropagation();
      onSubmit();
    },
  };
  return (
    <ChakraDialog.Root
      open
      size={size}
      role={role}
      placement="center"
      closeOnInteractOutside={props.closesOutside ?? !onSubmit}
      initialFocusEl={() =>
        (onSubmit &&
          body.current?.querySelector<HTMLElement>(
            'input:not([type=file], :disabled), textarea, select',
          )) ||
        null
      }
      onOpenChange={() => staysOpen || onClose()}
    >
      <Portal>
        <ChakraDialog.Backdrop bg="#0d0518b3" />
        <ChakraDialog.Positioner p="3" w="full">
          <ChakraDialog.Content borderWidth="1px" my="auto" minW="0">
            <Frame {...form}>
              <ChakraDialog.Header pe="14" pb="3" ps={{ base: '4', md: '6' }}>
                <ChakraDialog.Title textStyle="xl" fontWeight="bold" overflowWrap="anywhere">
                  {title}
                </ChakraDialog.Title>
              </ChakraDialog.Header>
              <ChakraDialog.Body ref={body} px={{ base: '4', md: '6' }}>
                <Stack gap="4">{children}</Stack>
              </ChakraDialog.Body>
              {footer && (
                <ChakraDialog.Footer
                  flexWrap="wrap-reverse"
                  css={{ smDown: { '& > *': { flexGrow: 1 } } }}
                  pt="0"
                  pb="5"
                  px={{ base: '4', md: '6' }}
                >
                  {footer}
                </ChakraDialog.Footer>
              )}
            </Frame>
            <ChakraDialog.CloseTrigger asChild top="5" insetEnd="4">
              <CloseButton
                aria-label={t('app.close')}
                size="sm"
                colorPalette="gray"
                aria-disabled={staysOpen}
              />
            </ChakraDialog.CloseTrigger>
          </ChakraDialog.Content>
        </ChakraDialog.Positioner>
      </Portal>
    </ChakraDialog.Root>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  onSubmit: () => void;
  submitLabel: ReactNode;
  submitDisabled?: boolean;
  danger?: boolean;
  isPending?: boolean;
  /** A sentence, or what a call threw. `failure` stands in when that names no cause. */
  error?: unknown;
  failure?: string;
}

/** A dialog with Cancel and a submit button. It stays open while pending, and after an error. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { submitLabel, submitDisabled, danger, isPending, error, failure, ...dialog } = props;
  const { staysOpen = isPending } = dialog;
  const footer = (
    <>
      <Button
        variant="ghost"
        colorPalette="gray"
        aria-disabled={staysOpen}
        onClick={() => staysOpen || dialog.onClose()}
      >
        {t('app.cancel')}
      </Button>
      <SubmitButton
        colorPalette={danger ? 'red' : 'brand'}
        isPending={isPending}
        disabled={submitDisabled}
      >
        {submitLabel}
      </SubmitButton>
    </>
  );
  return (
    <Dialog
      {...dialog}
      staysOpen={staysOpen}
      footer={footer}
      onSubmit={() => isPending || dialog.onSubmit()}
    >
      {dialog.children}
      <FormError error={error} fallback={failure} />
    </Dialog>
  );
}

/** A question to confirm, with FormDialog's props. Cancel has the focus. */
export function ConfirmDialog(props: FormDialogProps): ReactNode {
  return <FormDialog size="sm" role="alertdialog" {...props} />;
}
