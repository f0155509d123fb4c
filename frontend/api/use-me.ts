import { createContext, use } from 'react';
import type { User } from '#shared/contracts/users';

export const MeContext = createContext<User | undefined>(undefined);

/** The signed-in user with their live balance. Always there behind the router's guards. */
export function useMe(): User | undefined {
  return use(MeContext);
}
