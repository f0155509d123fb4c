import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { overlayKey } from '#functions/air/overlay-address';
import { sendTestAlert } from '#functions/air/test-alerts';
import { deleteObject, findObject, uploadUrl } from '#functions/services/bucket';
import { speakSample } from '#functions/speech/speak';
import { soundsSlot } from '#functions/store/entities/sounds';
import { read } from '#functions/store/table';
import type { SocketEvent } from '#shared/contracts/events';
import type { Reply } from '#shared/contracts/index';
import { organizationRoutes } from '#shared/contracts/organization';
import { soundRoutes } from '#shared/contracts/sounds';
import { callApp } from './app-checks';
import { deployAgain, failure, ok, type Finding } from './finding';

const UPLOAD = { type: 'audio/wav', body: 'rehearsal' };

/** Uploads as the dashboard does: a preflight, and then a PUT, both from the app's origin. */
async function checkUpload(appUrl: string): Promise<Finding> {
  const key = `uploads/${crypto.randomUUID()}`;
  const url = await uploadUrl(key, UPLOAD.type, UPLOAD.body.length);
  const { origin } = new URL(appUrl);
  const asking = {
    'access-control-request-method': 'PUT',
    'access-control-request-headers': 'content-type',
  };
  const preflight = await callApp(url, { method: 'OPTIONS', headers: { origin, ...asking } });
  if (!['*', origin].includes(preflight.headers.get('access-control-allow-origin') ?? '')) {
    return failure(
      `The media bucket's CORS rules do not let ${origin} upload (${preflight.status}).`,
      `Check DOMAIN. ${deployAgain()}`,
    );
  }
  const headers = { origin, 'content-type': UPLOAD.type };
  const { status } = await callApp(url, { method: 'PUT', headers, body: UPLOAD.body });
  if (!(await findObject(key)))
    return failure(`The media bucket answered ${status} to an upload.`, deployAgain());
  await deleteObject(key);
  return ok('A file went through the CORS rules into the bucket, and was deleted.');
}

/**
 * Steps that drive a stage as a show would, in order. Each needs the stage's table and bucket open
 * in this process. Call `end` afterwards.
 */
export function rehearsal(
  appUrl: string,
  waitMs = 20_000,
): { steps: Record<string, () => Promise<Finding>>; end(): void } {
  let socket: WebSocket | undefined;
  let alertSeq: number | undefined;

  async function checkSocket(): Promise<Finding> {
    const response = await callApp(appUrl + organizationRoutes.getConfig.path);
    const { socketUrl } = (await response.json()) as Reply<'GET /api/public/config'>;
    socket = new WebSocket(`${socketUrl}?key=${await overlayKey()}`, { handshakeTimeout: waitMs });
    return once(socket, 'open').then(
      () => ok('One opened with the overlay key.'),
      (error: Error) =>
        failure(`It did not open: ${error.message}`, 'See the log of triggers/socket-connect.'),
    );
  }

  async function checkAlert(): Promise<Finding> {
    if (socket?.readyState !== WebSocket.OPEN)
      return failure('Not tried, as no socket is open.', 'Mend the socket first.');
    const signal = AbortSignal.timeout(waitMs);
    const messages = on(socket, 'message', { signal });
    await sendTestAlert((await read(soundsSlot())).speech.minStars);
    try {
      for await (const [data] of messages) {
        const event = JSON.parse(String(data)) as SocketEvent;
        if (event.type === 'alerts')
          alertSeq = event.alerts.find(({ kind }) => kind === 'test')?.seq;
        if (alertSeq) break;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return alertSeq
      ? ok('It came through the stream, the fold and the socket.')
      : failure(
          `It did not reach the socket within ${waitMs / 1000} s.`,
          "See the log of triggers/fold, and that its trigger on the table's stream is enabled.",
        );
  }

  async function checkSpeech(): Promise<Finding> {
    const { speech } = await read(soundsSlot());
    if (speech.enabled && !alertSeq)
      return failure('Not tried, as no alert came.', 'Mend the test alert first.');
    const path = soundRoutes.getSpeech.path.replace('{seq}', String(alertSeq));
    const response = await callApp(
      speech.enabled
        ? `${appUrl}${path}?key=${await overlayKey()}`
        : await speakSample(speech.voice),
    );
    if (!response.ok) {
      return failure(
        `Asking for it gave ${response.status}.`,
        'See that alerts are not muted, and the log of routes/sounds/get-speech.',
      );
    }
    const heard = `Polly read ${(await response.arrayBuffer()).byteLength} bytes of audio`;
    return ok(
      speech.enabled
        ? `${heard} for the test alert.`
        : `${heard} with your credentials. Turn speech on to try the app's own.`,
    );
  }

  return {
    steps: {
      Upload: () => checkUpload(appUrl),
      Socket: checkSocket,
      'Test alert': checkAlert,
      'Spoken line': checkSpeech,
    },
    end: () => socket?.terminate(),
  };
}
