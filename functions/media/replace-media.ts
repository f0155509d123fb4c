import { announce } from '../services/bus';
import { mediaSlot, type AlertMediaKind, type StoredMedia } from '../store/entities/media';
import type { UserProfile } from '../store/entities/users';
import { changeSetting } from '../settings/change-setting';
import { discardFile, mediaKey } from './media';

/** Swaps the active sound or video for what `next` returns. The old file goes only afterwards. */
export async function replaceMedia(
  admin: UserProfile,
  kind: AlertMediaKind,
  next: (present: StoredMedia | null) => StoredMedia | null,
): Promise<void> {
  let oldId: string | undefined;
  const media = await changeSetting(
    admin,
    mediaSlot(),
    (_, after) =>
      after[kind]
        ? `Set the alert ${kind} to ${after[kind].fileName}`
        : `Deleted the alert ${kind}`,
    (before) => {
      oldId = before[kind]?.id;
      return { ...before, [kind]: next(before[kind]) };
    },
  );
  await announce({ topic: 'overlay' });
  if (oldId && oldId !== media[kind]?.id) await discardFile(mediaKey(kind, oldId));
}
