import { Text } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { ConfirmDialog } from '../../ui/dialog';
import { useUnsavedForms } from '../../ui/forms/unsaved-forms';

/** Asks before edits are left behind. Page text goes along to other pages, but a form does not. */
export function LeaveGuard({ hasUnsavedText }: { hasUnsavedText: boolean }): ReactNode {
  const forms = useUnsavedForms();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      forms.length > 0 && currentLocation.pathname !== nextLocation.pathname,
  );

  const hasEdits = hasUnsavedText || forms.length > 0;
  useEffect(() => {
    if (!hasEdits) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasEdits]);

  // The forms may be saved, or gone with their page, while the question stands.
  useEffect(() => {
    if (forms.length === 0) blocker.proceed?.();
  }, [forms, blocker]);

  if (blocker.state !== 'blocked' || forms.length === 0) return null;
  return (
    <ConfirmDialog
      title="Leave without saving?"
      submitLabel="Leave"
      onSubmit={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    >
      <Text>
        Your changes take effect only when you press {forms.map(({ label }) => label).join(' and ')}
        . They stay in the form until you close this browser tab.
      </Text>
    </ConfirmDialog>
  );
}
