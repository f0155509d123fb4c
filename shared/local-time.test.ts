import { localDate, localNoon } from './local-time';

test.each(['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu', 'America/Santiago'])(
  'noon in %s falls on its own day, also as the clocks change',
  (timeZone) => {
    const days = ['2024-02-29', '2026-12-31', '2027-04-03', '2027-04-04', '2027-09-05'];
    expect(days.map((day) => localDate(localNoon(day, timeZone), timeZone))).toEqual(days);
  },
);
