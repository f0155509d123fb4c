import * as z from 'zod';
import { voiceKinds } from '#shared/speech';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { record, setting, type Slot } from '../slot';
import { storedMedia } from './media';

const tierMedia = fields({
  sound: storedMedia.nullable(),
  video: storedMedia.nullable(),
  imageUrl: z.string().nullable(),
});
export type TierMedia = z.infer<typeof tierMedia>;

const sounds = fields({
  chime: z.boolean(),
  chimeChosen: z.boolean(),
  speech: fields({
    enabled: z.boolean(),
    minStars: z.int(),
    voice: z.enum(voiceKinds),
    maxLength: z.int(),
    showLength: z.int(),
  }),
  /** By a tier's `mediaId`. */
  tiers: z.record(z.string(), tierMedia),
  font: fields({ fileName: z.string(), url: z.string() }).nullable(),
});
export type StoredSounds = z.infer<typeof sounds>;

export const soundsSlot = setting('sounds', sounds, {
  chime: false,
  chimeChosen: false,
  speech: { enabled: false, minStars: 500, voice: 'female', maxLength: 200, showLength: 50_000 },
  tiers: {},
  font: null,
});

/** Says who makes a gift's speech, and whether it is made. It holds none of the words. */
const recording = fields({
  /** A hash of the voice and the text. */
  fingerprint: z.string(),
  state: z.enum(['making', 'ready', 'failed']),
  at: z.string(),
});
export type Recording = z.infer<typeof recording>;

const recordings = entity('recording', recording);

export const recordingSlot = (giftId: string): Slot<Recording | undefined> =>
  record(recordings, partition('SPEECH', giftId), 'SPEECH', () => expiresIn(1));

const speechUse = fields({
  usedLength: z.int(),
  problem: z.enum(['cap', 'failure']).nullable(),
});
export type StoredSpeechUse = z.infer<typeof speechUse>;

const speechUses = entity('speech-use', speechUse);

/** A period is a show's id or, between shows, the date. */
export const speechUseSlot = (period: string): Slot<StoredSpeechUse | undefined> =>
  record(speechUses, partition('SPEECH-USE', period), 'USE', () => expiresIn(90));
