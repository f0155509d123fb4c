import type S3rver from '@20minutes/s3rver';
import escape from 'escape-html';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { names } from '../environment';
import { Refusal } from '../http';

/** The bucket's lifecycle rules. */
const TEMPORARY_PREFIXES = ['uploads/', 'exports/', 'speech/'];
const TEMPORARY_LIFE_MS = 24 * 60 * 60_000;

const accessDenied = (): Refusal =>
  new Refusal({
    status: 403,
    headers: { 'content-type': 'application/xml' },
    body: '<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>',
  });

/** As on AWS, only the app's pages may upload. */
const corsRules = (origin: string): string => `<CORSConfiguration><CORSRule>
  <AllowedOrigin>${origin}</AllowedOrigin><AllowedHeader>*</AllowedHeader>
  <AllowedMethod>PUT</AllowedMethod><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod>
</CORSRule></CORSConfiguration>`;

/** The private media bucket. s3rver is loaded at first use, as most tests never need it. */
export class Bucket {
  private opened?: Promise<{ s3rver: S3rver; answer: ReturnType<S3rver['callback']> }>;

  constructor(
    private readonly dataDir: string,
    private readonly appUrl: string,
  ) {}

  /** A call by the SDK or through a presigned address. s3rver alone would admit unsigned ones. */
  async answer(request: IncomingMessage, response: ServerResponse, url: URL): Promise<undefined> {
    if (!request.headers.authorization && !url.searchParams.has('X-Amz-Algorithm')) {
      throw accessDenied();
    }
    if (request.method === 'GET' && url.searchParams.has('versions')) {
      const body = await this.versions(url.searchParams.get('prefix') ?? '');
      return void response.writeHead(200, { 'content-type': 'application/xml' }).end(body);
    }
    await (await this.open()).answer(request, response);
  }

  /** A read by the CDN, which needs no signature. */
  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<undefined> {
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (!reads || !/^\/media\/images\/\w[\w.-]*$/.test(url.pathname)) throw accessDenied();
    request.url = `/${names.bucket}${url.pathname}`;
    delete request.headers.authorization;
    await (await this.open()).answer(request, response);
  }

  async expire(lifeMs = TEMPORARY_LIFE_MS): Promise<void> {
    const { store } = (await this.open()).s3rver;
    for (const prefix of TEMPORARY_PREFIXES) {
      const { objects } = await store.listObjects(names.bucket, { prefix, maxKeys: Infinity });
      for (const { key, lastModifiedDate } of objects) {
        const isOld = Date.now() - lastModifiedDate.getTime() >= lifeMs;
        if (isOld) await store.deleteObject(names.bucket, key);
      }
    }
  }

  /** s3rver keeps no versions, so it answers as a bucket without them does: each file has `null`. */
  private async versions(prefix: string): Promise<string> {
    const { store } = (await this.open()).s3rver;
    const { objects } = await store.listObjects(names.bucket, { prefix, maxKeys: Infinity });
    const versions = objects.map(
      ({ key }) => `<Version><Key>${escape(key)}</Key><VersionId>null</VersionId></Version>`,
    );
    return `<ListVersionsResult><IsTruncated>false</IsTruncated>${versions.join('')}</ListVersionsResult>`;
  }

  private open(): NonNullable<Bucket['opened']> {
    return (this.opened ??= import('@20minutes/s3rver').then(async ({ default: S3rver }) => {
      const s3rver = new S3rver({
        directory: join(this.dataDir, 'media'),
        silent: true,
        vhostBuckets: false,
        configureBuckets: [{ name: names.bucket, configs: [corsRules(this.appUrl)] }],
      });
      await s3rver.configureBuckets();
      return { s3rver, answer: s3rver.callback() };
    }));
  }
}
