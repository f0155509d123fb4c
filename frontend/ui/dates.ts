type Moment = string | number | Date;

function formatter(options: Intl.DateTimeFormatOptions): (moment: Moment) => string {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (moment) => format.format(new Date(moment));
}

// Each follows the reader's own language and time zone.
export const formatDate = formatter({ dateStyle: 'medium' });
export const formatTime = formatter({ timeStyle: 'short' });
export const formatDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
