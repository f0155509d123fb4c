import { ClerkProvider } from '@clerk/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { t } from '../../language/words';
import { Loaded } from '../../ui/states';
import { SessionProvider } from './session-provider';
import { useClerkWords } from './use-clerk-words';

const appearance = {
  variables: {
    colorPrimary: 'var(--ov-primary)',
    colorPrimaryForeground: 'var(--ov-on-primary)',
    colorBackground: 'var(--ov-paper)',
    colorForeground: 'var(--ov-text)',
    colorMutedForeground: 'var(--ov-label)',
    colorNeutral: 'var(--ov-text)',
    colorInput: 'var(--ov-paper)',
    colorInputForeground: 'var(--ov-text)',
    fontFamily: 'var(--ov-font)',
    borderRadius: 'var(--ov-radius)',
  },
};

/** Reads this deployment's settings and starts Clerk with them. */
export function IdentityProvider({ children }: { children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const config = useApi('GET /api/public/config', {}, { staleTime: Infinity });
  const words = useClerkWords();
  return (
    <Loaded query={config} failure={t('app.notStarted')}>
      {({ clerkPublishableKey, orgId, socketUrl }) => (
        <ClerkProvider
          publishableKey={clerkPublishableKey}
          routerPush={(to) => navigate(to)}
          routerReplace={(to) => navigate(to, { replace: true })}
          signInUrl="/sign-in"
          signUpUrl="/sign-up"
          signInFallbackRedirectUrl="/dashboard"
          signUpFallbackRedirectUrl="/dashboard"
          appearance={appearance}
          localization={words}
          telemetry={false}
        >
          <SessionProvider orgId={orgId} socketUrl={socketUrl}>
            {children}
          </SessionProvider>
        </ClerkProvider>
      )}
    </Loaded>
  );
}
