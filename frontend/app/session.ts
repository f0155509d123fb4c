import { createContext, use } from 'react';

export interface Session {
  /** `expired`: the sign-in lapsed under an open page, which stays up so nothing typed is lost. */
  status: 'loading' | 'signed-out' | 'signed-in' | 'expired' | 'failed';
  error?: unknown;
  signOut: () => void;
}

export const SessionContext = createContext<Session>({ status: 'loading', signOut: () => {} });

export function useSession(): Session {
  return use(SessionContext);
}
