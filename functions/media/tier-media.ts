import type { Sounds } from '#shared/contracts/sounds';
import type { Tier } from '#shared/tiers';
import { notFound } from '../base/refusal';
import { downloadUrl } from '../services/bucket';
import type { StoredMedia } from '../store/entities/media';
import { soundsSlot, type StoredSounds, type TierMedia } from '../store/entities/sounds';
import { read } from '../store/table';

export const NO_MEDIA: TierMedia = { sound: null, video: null, imageUrl: null };

export const tierFileKey = (id: string): string => `media/tiers/${id}`;

const urlOf = (id: string): Promise<string> => downloadUrl(tierFileKey(id), 3_600);

export function tierFileIds({ tiers }: StoredSounds): string[] {
  return Object.values(tiers).flatMap(({ sound, video }) =>
    [sound, video].flatMap((file) => file?.id ?? []),
  );
}

export async function tierFileUrl(id: string): Promise<string> {
  if (!tierFileIds(await read(soundsSlot())).includes(id)) throw notFound('That file');
  return urlOf(id);
}

/** Each tier with its files, for an admin. */
export function describeTiers(tiers: Tier[], sounds: StoredSounds): Promise<Sounds['tiers']> {
  const describe = async (file: StoredMedia | null) =>
    file && { ...file, originalName: file.fileName, url: await urlOf(file.id) };
  return Promise.all(
    tiers.map(async (tier) => {
      const own = Object.entries(sounds.tiers).find(([id]) => id === tier.mediaId);
      const { sound, video, imageUrl } = own?.[1] ?? NO_MEDIA;
      return { ...tier, sound: await describe(sound), video: await describe(video), imageUrl };
    }),
  );
}
