import { spokenText, type VoiceKind } from '#shared/speech';
import { readAirRules } from '../air/air-rules';
import { isWithdrawn } from '../air/on-screen';
import { notFound } from '../base/refusal';
import { findAlert, type FeedAlert } from '../store/entities/feed';
import { controlsSlot } from '../store/entities/overlay';
import { rulesSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { soundsSlot } from '../store/entities/sounds';
import { readAll } from '../store/table';
import { recordOnce, type Script } from './record';
import { periodOf } from './speech-use';
import { voicesFor } from './voices';

/** What may be spoken of an alert, as of now. */
async function scriptOf(alert: FeedAlert): Promise<Script | undefined> {
  const [[{ speech }, controls, rules, lineup], airRules] = await Promise.all([
    readAll([soundsSlot(), controlsSlot(), rulesSlot(), lineupSlot()]),
    readAirRules(),
  ]);
  if (!speech.enabled || alert.stars < speech.minStars) return undefined;
  if (controls.muted || rules.soundsMuted) return undefined;
  const aired = airRules.onAir(alert);
  if (!aired || isWithdrawn(alert.seq, controls)) return undefined;

  const text = spokenText(aired.message, speech.maxLength);
  if (!text) return undefined;
  return {
    giftId: alert.giftId ?? alert.id,
    text,
    voiceId: voicesFor(rules.language)[speech.voice],
    // What is left in the queue after End Show still counts toward that show.
    period: (alert.kind === 'gift' && alert.showId) || periodOf(lineup),
    showLength: speech.showLength,
  };
}

/** The address of an alert's speech. A held or rejected gift has no alert, and so has none. */
export async function speakAlert(seq: number): Promise<string> {
  const alert = await findAlert(seq);
  const script = alert && (await scriptOf(alert));
  if (!alert || !script) throw notFound('Speech for that alert');
  const url = await recordOnce(script);
  // A ban, a skip or a filter word may have come while Polly worked.
  if ((await scriptOf(alert))?.text !== script.text) throw notFound('Speech for that alert');
  return url;
}

/** Works while speech is off, so that a voice can be heard before it is chosen. */
export async function speakSample(voice: VoiceKind): Promise<string> {
  const [{ speech }, { language }, lineup] = await readAll([
    soundsSlot(),
    rulesSlot(),
    lineupSlot(),
  ]);
  return recordOnce({
    giftId: `sample-${voice}`,
    text: voicesFor(language).sample,
    voiceId: voicesFor(language)[voice],
    period: periodOf(lineup),
    showLength: speech.showLength,
  });
}
