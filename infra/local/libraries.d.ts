// These packages ship no types. Only what the host calls is declared.

declare module 'dynalite/db/index.js' {
  type Item = import('./dynamodb/protocol').Item;
  type Failure = import('./dynamodb/protocol').Failure;
  const db: {
    createKey(item: Item, table: object): string;
    itemSize(item: Item): number;
    validateKey(key: Item, table: object): Failure | undefined;
    validateItem(item: Item, table: object): Failure | undefined;
    checkConditional(input: object, item: Item | undefined): Failure | null | undefined;
  };
  export default db;
}

declare module '@20minutes/s3rver' {
  export default class S3rver {
    constructor(options: object);
    store: {
      listObjects(
        bucket: string,
        options: { prefix: string; maxKeys: number },
      ): Promise<{ objects: { key: string; lastModifiedDate: Date }[] }>;
      deleteObject(bucket: string, key: string): Promise<void>;
    };
    configureBuckets(): Promise<void>;
    callback(): (
      request: import('node:http').IncomingMessage,
      response: import('node:http').ServerResponse,
    ) => Promise<void>;
  }
}
