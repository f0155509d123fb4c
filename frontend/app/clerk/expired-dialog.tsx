import { Button, Center, Text } from '@chakra-ui/react';
import { SignIn, useAuth } from '@clerk/react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../language/words';
import { Dialog } from '../../ui/dialog';

/** Signs the user in again on top of the page, so that a half-typed form outlives the sign-in. */
export function ExpiredDialog({ onLeave }: { onLeave: () => void }): ReactNode {
  const { isSignedIn, signOut } = useAuth();
  const { pathname, search } = useLocation();
  const here = pathname + search;
  return (
    <Dialog title={t('account.expired')} onClose={onLeave} closesOutside={false}>
      <Text color="fg.muted">{t('account.carryOn')}</Text>
      <Center pb="2">
        {isSignedIn ? (
          // Clerk still holds a session that the server refuses, and shows no form while it does.
          <Button onClick={() => void signOut({ redirectUrl: here })}>
            {t('account.signInAgain')}
          </Button>
        ) : (
          // A redirect to Google or the like would take the half-typed form with it.
          <SignIn routing="hash" oauthFlow="popup" forceRedirectUrl={here} />
        )}
      </Center>
    </Dialog>
  );
}
