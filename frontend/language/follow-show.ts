import type { Locale } from '#shared/contracts/locale';
import { changeVoice } from './voice';

/** Takes what the show decides about its pages' words. One name for stars serves for both numbers. */
export function followShow(
  { currency, timeZone }: Locale,
  names?: { singular: string; plural: string },
): void {
  const { singular = '', plural = '' } = names ?? {};
  changeVoice({ currency, timeZone, starName: singular || plural, starsName: plural || singular });
}
