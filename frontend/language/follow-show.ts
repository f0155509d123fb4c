import type { Locale } from '#shared/contracts/locale';
import { setShowLocale } from '../base/show-locale';
import { changeVoice } from './voice';

/** Takes what the show decides about its pages' words. One name for stars serves for both numbers. */
export function followShow(locale: Locale, names?: { singular: string; plural: string }): void {
  const { singular = '', plural = '' } = names ?? {};
  setShowLocale(locale);
  changeVoice({ starName: singular || plural, starsName: plural || singular });
}
