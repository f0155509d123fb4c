import { Toaster as ChakraToaster, Portal, Toast, createToaster } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { errorText } from '../language/error-text';
import { useVoice } from '../language/voice';
import { t } from '../language/words';

const TOAST_MS = 6_000;

/** Clears the top bar and the staff's links below it. */
const TOP_OFFSET = 'calc(7.25rem + var(--second-nav-row, 0rem))';

const toaster = createToaster({
  placement: 'top',
  max: 4,
  offsets: { top: TOP_OFFSET, right: '1rem', bottom: '1rem', left: '1rem' },
});

function show(type: string, title: string, durationMs: number): void {
  // Chakra flushes a new toast at once, which React forbids during an effect.
  queueMicrotask(() => {
    // Chakra's own timer stops under a resting pointer, which would keep the page covered.
    const id = toaster.create({ type, title, duration: Infinity });
    setTimeout(() => toaster.dismiss(id), durationMs);
  });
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
  useVoice();
  return (
    <Portal>
      <ChakraToaster
        toaster={toaster}
        aria-label={t('app.notifications')}
        insetInline={{ mdDown: '4' }}
        // On a phone the navigation is a menu, which opens just where the toasts are.
        css={{ 'body:has([role=menu][data-state=open]) &': { visibility: 'hidden' } }}
      >
        {({ title }) => (
          // Chakra sends the focus back as it leaves a toast, so Tab would never get past one.
          <Toast.Root tabIndex={-1} width={{ md: 'md' }} alignItems="center" py="3" pe="12">
            <Toast.Indicator />
            <Toast.Title flex="1" overflowWrap="anywhere">
              {title}
            </Toast.Title>
            <Toast.CloseTrigger
              tabIndex={-1}
              aria-label={t('app.dismiss')}
              top="2"
              insetEnd="2"
              p="2"
              color="inherit"
              cursor="pointer"
            />
          </Toast.Root>
        )}
      </ChakraToaster>
    </Portal>
  );
}
