import { createContext, useCallback, useContext, type ReactNode } from 'react';
import { getToken, signOut, useSession } from './session';

interface Options {
  routerPush?: (to: string) => unknown;
  signInUrl?: string;
  signUpUrl?: string;
  afterSignOutUrl?: string;
  signInFallbackRedirectUrl?: string;
  signUpFallbackRedirectUrl?: string;
}

interface Auth {
  isLoaded: true;
  isSignedIn: boolean;
  userId: string | null;
  getToken: typeof getToken;
  signOut(options?: { redirectUrl?: string }): Promise<void>;
}

const OptionsContext = createContext<Options>({});

export function ClerkProvider({
  children,
  ...options
}: Options & { children: ReactNode }): ReactNode {
  return <OptionsContext value={options}>{children}</OptionsContext>;
}

export const useOptions = (): Options => useContext(OptionsContext);

/** Goes to an address on this origin. Like Clerk, it follows none to another. */
export function useNavigate(): (to: string) => void {
  const { routerPush } = useOptions();
  return useCallback(
    (to) => {
      const { origin, pathname, search, hash } = new URL(to, location.href);
      const path = origin === location.origin ? pathname + search + hash : '/';
      if (routerPush) routerPush(path);
      else location.assign(path);
    },
    [routerPush],
  );
}

export function useAuth(): Auth {
  const session = useSession();
  const navigate = useNavigate();
  const { afterSignOutUrl = '/' } = useOptions();
  const leave = useCallback<Auth['signOut']>(
    async ({ redirectUrl = afterSignOutUrl } = {}) => {
      signOut();
      navigate(redirectUrl);
    },
    [afterSignOutUrl, navigate],
  );
  const userId = session?.id ?? null;
  return { isLoaded: true, isSignedIn: userId !== null, userId, getToken, signOut: leave };
}
