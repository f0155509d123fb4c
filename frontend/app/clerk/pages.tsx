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
import { Failed } from '../../ui/states';
import { Renamed } from '../guards';
import { useSession } from '../session';

function Waiting({ children }: { children: string }): ReactNode {
  const { isLoaded } = useAuth();
  const { status } = useSession();
  if (!isLoaded && status === 'failed') {
    return (
      <Failed
        title="Sign-in could not be loaded"
        error="Check your connection, and that no content blocker stops it."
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
        <Link to="/guest-donate">Tip without an account</Link>
      </Button>
      <Text textStyle="sm" color="fg.muted">
        On a venue's Wi-Fi, signing in can be slow. Mobile data is quicker.
      </Text>
    </VStack>
  );
}

export function SignInPage(): ReactNode {
  return (
    <VStack gap="6" py={{ md: '10' }}>
      <SignIn
        routing="path"
        path="/sign-in"
        signUpUrl="/sign-up"
        fallback={<Waiting>Loading sign in...</Waiting>}
      />
      <WithoutAccount />
    </VStack>
  );
}

export function SignUpPage(): ReactNode {
  return (
    <VStack gap="6" py={{ md: '10' }}>
      <SignUp
        routing="path"
        path="/sign-up"
        signInUrl="/sign-in"
        fallback={<Waiting>Loading sign up...</Waiting>}
      />
      <WithoutAccount />
    </VStack>
  );
}

export function ProfilePage(): ReactNode {
  return (
    <Center>
      <UserProfile routing="path" path="/user" fallback={<Waiting>User profile...</Waiting>} />
    </Center>
  );
}

export function SsoCallbackPage(): ReactNode {
  return (
    <>
      <Waiting>Completing sign in...</Waiting>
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
    <Waiting>Multi-factor authentication...</Waiting>
  );
}
