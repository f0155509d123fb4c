/** A long ledger is summed over several calls, each of which carries on from the last. */
export const untilCaughtUp = {
  refetchInterval: ({ state }: { state: { data?: { catchingUp?: true } } }): number | false =>
    state.data?.catchingUp ? 250 : false,
};
