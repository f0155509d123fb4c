/**
 * The single table, for whoever creates it. Every key is a string, and every partition key starts
 * with the organization's id and `#`. Its stream need carry only keys.
 */
export const tableDefinition = {
  partitionKey: 'pk',
  sortKey: 'sk',
  timeToLive: 'expiresAt',
  indexes: {
    /** Lists that span partitions. It leaves out the fold's mark, so marking costs no write here. */
    list: { partitionKey: 'listPk', sortKey: 'listSk', projects: ['data', 'format'] },
    /** Sparse: entries not yet folded and orders not yet settled, for the sweep. */
    due: { partitionKey: 'duePk', sortKey: 'dueSk', projects: [] },
  },
} as const;
