/**
 * Whether Clerk's cookie says that someone is signed in: it holds a time, or 0. It only chooses
 * which code to load, so that a visitor never waits for Clerk. The server checks tokens.
 */
export function seemsSignedIn(): boolean {
  try {
    return /(?:^|; )__client_uat(?:_[\w-]+)?=[1-9]/.test(document.cookie);
  } catch {
    // Reading cookies throws where the browser blocks them, and nobody is signed in there.
    return false;
  }
}
