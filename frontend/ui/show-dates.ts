import { showLocale } from '../base/show-locale';
import { voice } from '../language/voice';

function formatter(options: Intl.DateTimeFormatOptions): (moment: string | number) => string {
  return (moment) =>
    new Date(moment).toLocaleString(voice().locale, {
      ...options,
      timeZone: showLocale().timeZone,
    });
}

// The books are kept on the show's clock, so that every admin and every export agrees on a day.
export const formatShowDate = formatter({ dateStyle: 'medium' });
export const formatShowTime = formatter({ timeStyle: 'short' });
export const formatShowDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });

/** Such as `America/New York`. */
export function zoneName(timeZone = showLocale().timeZone): string {
  return timeZone.replaceAll('_', ' ');
}
