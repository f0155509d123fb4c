import type { Sounds, TierChanges } from '#shared/contracts/sounds';
import type { Tier } from '#shared/tiers';
import { now, randomId } from '../base/ids';
import { notFound } from '../base/refusal';
import { copyObject } from '../services/bucket';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import type { AlertMediaKind, StoredMedia } from '../store/entities/media';
import { designSlot } from '../store/entities/overlay';
import { soundsSlot, type TierMedia } from '../store/entities/sounds';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { checkUpload } from './check-upload';
import { discardFile } from './media';
import { describeTiers, NO_MEDIA, tierFileIds, tierFileKey } from './tier-media';

function tierAt(minStars: number, tiers: Tier[]): Tier {
  const tier = tiers.find((each) => each.minStars === minStars);
  if (!tier) throw notFound(`The tier that starts at ${minStars}`);
  return tier;
}

async function keep(kind: AlertMediaKind, uploadId: string | null): Promise<StoredMedia | null> {
  if (!uploadId) return null;
  const { object, file } = await checkUpload(kind, uploadId);
  await copyObject(object, tierFileKey(uploadId), file.mimeType);
  return { ...file, id: uploadId, name: file.fileName, description: '', uploadedAt: now() };
}

/** A new video takes the place of an image, and an image that of a video. */
async function keepChanges(changes: TierChanges): Promise<Partial<TierMedia>> {
  const { soundUploadId, videoUploadId, imageUrl } = changes;
  return {
    ...(soundUploadId !== undefined && { sound: await keep('sound', soundUploadId) }),
    ...(videoUploadId !== undefined && { video: await keep('video', videoUploadId) }),
    ...(imageUrl !== undefined && { imageUrl }),
    ...(videoUploadId && { imageUrl: null }),
    ...(imageUrl && { video: null }),
  };
}

/** Also deletes the files that it replaces, and those of tiers that have been removed. */
export async function setTierMedia(
  admin: UserProfile,
  minStars: number,
  changes: TierChanges,
): Promise<Sounds['tiers']> {
  // Before any file is copied for it.
  tierAt(minStars, (await read(designSlot())).tiers);
  const kept = await keepChanges(changes);

  const { tiers, before, after } = await atomically(async (tx) => {
    const [design, sounds] = await tx.readAll([designSlot(), soundsSlot()]);
    const tier = tierAt(minStars, design.tiers);
    const held = new Map(Object.entries(sounds.tiers));
    const mediaId = tier.mediaId && held.has(tier.mediaId) ? tier.mediaId : randomId();
    held.set(mediaId, { ...(held.get(mediaId) ?? NO_MEDIA), ...kept });

    const named = design.tiers.map((each) => (each === tier ? { ...each, mediaId } : each));
    const used = [...held].filter(([id]) => named.some((each) => each.mediaId === id));
    tx.save(designSlot(), { ...design, tiers: named });
    tx.add(activity(admin, 'settings', `Changed the sound or picture of the tier ${tier.name}`));
    const saved = tx.save(soundsSlot(), { ...sounds, tiers: Object.fromEntries(used) });
    return { tiers: named, before: sounds, after: saved };
  });

  await announce({ topic: 'overlay' });
  const unused = tierFileIds(before).filter((id) => !tierFileIds(after).includes(id));
  await Promise.all(unused.map((id) => discardFile(tierFileKey(id))));
  return describeTiers(tiers, after);
}
