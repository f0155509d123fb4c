import { Button, Center, Spinner, Text, VStack } from '@chakra-ui/react';
import {
  AuthenticateWithRedirectCallback,
  SignIn,
  SignUp,
  useAuth,
  UserProfile,
} from '@clerk/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useVoice } from '../../language/voice';
import { t } from '../../language/words';
import { Failed } from '../../ui/states';
import { Renamed } from '../guards';
import { useSession } from '../session';

function Waiting({ children }: { children: string }): ReactNode {
  const { isLoaded } = useAuth();
  const { status } = useSession();
  if (!isLoaded && status === 'failed') {
    return (
      <Failed
        title={t('account.signInNotLoaded')}
        error={t('account.checkBlocker')}
        onRetry={() => location.reload()}
      />
    );
  }
  return (
    <VStack role="status" gap="4" py="20">
      <Spinner size="lg" color="brand.fg" borderWidth="3px" />
      <Text color="fg.muted">{children}</Text>
    </VStack>
  );
}

/** Clerk lets one address start only 5 sign-ins or sign-ups in 10 s, and a venue has one address. */
function WithoutAccount(): ReactNode {
  return (
    <VStack gap="2" maxW="sm" textAlign="center" textWrap="balance">
      <Button asChild variant="outline">
        <Link to="/guest-donate">{t('account.tipWithout')}</Link>
      </Button>
      <Text textStyle="sm" color="fg.muted">
        {t('account.venueWifi')}
      </Text>
    </VStack>
  );
}

export function SignInPage(): ReactNode {
  useVoice();
  return (
    <VStack gap="6" py={{ md: '10' }}>
      <SignIn
        routing="path"
        path="/sign-in"
        signUpUrl="/sign-up"
        fallback={<Waiting>{t('account.loadingSignIn')}</Waiting>}
      />
      <WithoutAccount />
    </VStack>
  );
}

export function SignUpPage(): ReactNode {
  useVoice();
  return (
    <VStack gap="6" py={{ md: '10' }}>
      <SignUp
        routing="path"
        path="/sign-up"
        signInUrl="/sign-in"
        fallback={<Waiting>{t('account.loadingSignUp')}</Waiting>}
      />
      <WithoutAccount />
    </VStack>
  );
}

export function ProfilePage(): ReactNode {
  return (
    <Center>
      <UserProfile
        routing="path"
        path="/user"
        fallback={<Waiting>{t('account.loadingProfile')}</Waiting>}
      />
    </Center>
  );
}

export function SsoCallbackPage(): ReactNode {
  return (
    <>
      <Waiting>{t('account.completing')}</Waiting>
      <AuthenticateWithRedirectCallback />
    </>
  );
}

/** Clerk's widget has this step under its own path. */
export function FactorOnePage(): ReactNode {
  const { isLoaded } = useAuth();
  return isLoaded ? (
    <Renamed to="/sign-in/factor-one" />
  ) : (
    <Waiting>{t('account.secondFactor')}</Waiting>
  );
}
