/** For an AWS client, which by default waits for ever, and on a timeout alone only warns. */
export function givingUpAfter(requestTimeout: number): {
  requestTimeout: number;
  throwOnRequestTimeout: true;
} {
  return { requestTimeout, throwOnRequestTimeout: true };
}
