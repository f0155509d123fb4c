import { Toaster as ChakraToaster, Portal, Toast, createToaster } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { errorText } from '../base/error-text';

const TOAST_MS = 6_000;

const toaster = createToaster({ placement: 'top', max: 4 });

function show(type: string, title: string, duration: number): void {
  // Chakra flushes a new toast at once, which React forbids during an effect.
  queueMicrotask(() => toaster.create({ type, title, duration }));
}

export const toast = {
  success: (text: string, durationMs = TOAST_MS): void => show('success', text, durationMs),
  info: (text: string, durationMs = TOAST_MS): void => show('info', text, durationMs),
  warning: (text: string, durationMs = TOAST_MS): void => show('warning', text, durationMs),
  /** Takes a sentence, or what a call threw with a sentence for when that names no cause. */
  error: (error: unknown, fallback?: string): void =>
    show('error', errorText(error, fallback), TOAST_MS),
};

export function Toaster(): ReactNode {
  return (
    <Portal>
      <ChakraToaster toaster={toaster} insetInline={{ mdDown: '4' }}>
        {({ title }) => (
          <Toast.Root width={{ md: 'md' }} alignItems="center" py="3" pe="12">
            <Toast.Indicator />
            <Toast.Title flex="1" overflowWrap="anywhere">
              {title}
            </Toast.Title>
            <Toast.CloseTrigger top="2" insetEnd="2" p="2" color="inherit" cursor="pointer" />
          </Toast.Root>
        )}
      </ChakraToaster>
    </Portal>
  );
}
