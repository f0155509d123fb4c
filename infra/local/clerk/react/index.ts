// What the app imports from @clerk/react. The local build puts this module in its place.
export { ClerkProvider, useAuth } from './provider';
export { SignIn, SignUp, UserProfile } from './widgets';

/** Nothing signs in through another site, so no visitor comes back from one. */
export function AuthenticateWithRedirectCallback(): null {
  return null;
}
