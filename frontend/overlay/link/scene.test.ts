import { calm } from '../../../test/overlay/sample-alerts';
import { applyEvent, applyState } from './scene';

const totals = (version, guests, showId = 'first') => ({
  version,
  guests,
  showId,
  guestShowStars: guests,
  showStars: version,
  topSupporters: [],
});
const state = (version, guests) => ({ totals: totals(version, guests), controls: calm });
const push = (...given) => ({ type: 'totals', totals: totals(...given) });

it("keeps each guest's newest total when pushes arrive out of order", () => {
  const pushes = [push(3, { maya: 30 }), push(2, { maya: 20, tom: 5 })];
  const scene = pushes.reduce(applyEvent, applyState(null, state(1, { maya: 10, tom: 0 })));
  expect(scene.totals).toEqual(totals(3, { maya: 30, tom: 5 }));
});

it('takes a cleared total from a read that a gift to another guest overtook', () => {
  const scene = applyEvent(
    applyState(null, state(1, { maya: 10, tom: 50 })),
    push(2, { maya: 20 }),
  );
  expect(applyState(scene, state(1, { maya: 10, tom: 0 })).totals).toEqual(
    totals(2, { maya: 20, tom: 0 }),
  );
});

it("drops the last show's scores, even if one of its pushes comes late", () => {
  const pushes = [push(3, { maya: 1 }, 'second'), push(2, { tom: 60 })];
  const scene = pushes.reduce(applyEvent, applyState(null, state(1, { maya: 10, tom: 50 })));
  expect(scene.totals.guestShowStars).toEqual({ maya: 1 });
});

it('is not unpaused by an older read or event', () => {
  const controls = (version, paused) => ({
    type: 'controls_updated',
    controls: { ...calm, version, paused },
  });
  const paused = applyEvent(applyState(null, state(1, {})), controls(2, true));
  expect(applyState(applyEvent(paused, controls(1, false)), state(1, {})).controls.paused).toBe(
    true,
  );
});
