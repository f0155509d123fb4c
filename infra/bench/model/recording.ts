import type { Invocation } from './calls';

export interface Recording {
  invocations: Invocation[];
  cdnRequests: number;
  /** Those of the CDN's requests that were for the web app's files. */
  fileRequests: number;
  cdnBytes: number;
  socketPushes: number;
  busEvents: number;
  /** To Stripe or Clerk. */
  vendorCalls: number;
}

export function emptyRecording(): Recording {
  return {
    invocations: [],
    cdnRequests: 0,
    fileRequests: 0,
    cdnBytes: 0,
    socketPushes: 0,
    busEvents: 0,
    vendorCalls: 0,
  };
}
