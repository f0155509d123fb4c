import pMap from 'p-map';
import { monitorRoutes } from '#shared/contracts/monitor';
import { screensOf } from '../../air/on-screen';
import { isConnected } from '../../air/sources';
import { countWaiting, waitingAfter } from '../../air/waiting';
import { route } from '../../http/route';
import { readSpeechUse } from '../../speech/speech-use';
import { findAlert, latestAlerts } from '../../store/entities/feed';
import { foldHeadSlot } from '../../store/entities/fold-head';
import { controlsSlot, listSources } from '../../store/entities/overlay';
import { lineupSlot } from '../../store/entities/shows';
import { soundsSlot } from '../../store/entities/sounds';
import { take } from '../../store/query';
import { readAll } from '../../store/table';

const RECENT_ALERTS = 30;

export const handler = route(monitorRoutes.getAir, async () => {
  const [[controls, { lastSeq }, { speech }, lineup], stored, recent] = await Promise.all([
    readAll([controlsSlot(), foldHeadSlot(), soundsSlot(), lineupSlot()]),
    listSources(),
    take(latestAlerts(), RECENT_ALERTS),
  ]);
  const sources = await pMap(screensOf(stored, controls), async ({ source, line }) => {
    const [onAirSeq, ...nextSeqs] = line;
    const waiting = waitingAfter(
      { ...source.progress, onAirSeq: onAirSeq ?? null },
      controls,
      lastSeq,
    );
    const onAir = onAirSeq
      ? (recent.find(({ seq }) => seq === onAirSeq) ?? (await findAlert(onAirSeq)))
      : null;
    return { ...source, connected: isConnected(source), onAir: onAir ?? null, nextSeqs, waiting };
  });
  const speechUse = speech.enabled ? await readSpeechUse(speech, lineup) : null;
  return { controls, sources, recent, speechUse, waiting: countWaiting(stored, controls, lastSeq) };
});
