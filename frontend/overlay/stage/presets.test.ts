import fc from 'fast-check';
import { defaultDesign } from '#shared/defaults';
import { partsOffered, presetSettings } from '#shared/scene-presets';
import { mockCameras } from '../../../test/overlay/mock-cameras';
import { overlap, scaled } from '../layout/geometry';
import { arrange } from './arrange';
import { seatGuests } from './seating';

const design = { ...defaultDesign, goal: { ...defaultDesign.goal, visible: true } };
const guestsOf = (count) => Array.from({ length: count }, (_, index) => ({ id: `g${index}` }));
const FRAMES = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
];
const PRESETS = [
  ...guestsOf(12).map((_, index) => ['grid', index + 1]),
  ['one-on-one', 2],
  ['starting-soon', 0],
  ['credits', 0],
];
/** In pixels: the least at which each can be read on a stream. */
const SMALLEST = {
  alert: [900, 90],
  qr: [200, 112],
  round: [520, 75],
  pinned: [520, 75],
  poll: [220, 175],
  goal: [300, 50],
  combos: [170, 115],
};

function crossings(boxes, others = boxes) {
  return Object.entries(boxes).flatMap(([name, box]) =>
    Object.entries(others).flatMap(([other, otherBox]) =>
      other !== name && overlap(box, otherBox) ? `${name} covers ${other}` : [],
    ),
  );
}

describe.each(FRAMES)('at $width × $height', (frame) => {
  it.each(PRESETS)(
    '%s for %i, with every part up, is legible and covers no face',
    (preset, count) => {
      const scene = { ...presetSettings(preset, count), parts: partsOffered(preset) };
      const arranged = arrange({ scene, design, guests: guestsOf(12) }, frame.width / frame.height);
      const boxes = Object.fromEntries(
        Object.entries(arranged).map(([name, box]) => [
          name,
          scaled(box, frame.width, frame.height),
        ]),
      );
      const cameras = mockCameras(count, frame);

      expect(Object.keys(boxes)).toHaveLength(count + scene.parts.length);
      expect(crossings(boxes)).toEqual([]);
      expect(
        crossings(
          boxes,
          cameras.map(({ face }) => face),
        ),
      ).toEqual([]);
      for (const [seat, { tile }] of cameras.entries()) {
        const card = boxes[`guest:g${seat}`];
        expect(cameras.filter((each) => overlap(each.tile, card)).map((each) => each.tile)).toEqual(
          [tile],
        );
      }
      const tooSmall = Object.entries(boxes).filter(([name, { width, height }]) => {
        const [leastWidth, leastHeight] = SMALLEST[name] ?? [60, 40];
        return width < leastWidth || height < leastHeight;
      });
      expect(tooSmall).toEqual([]);
    },
  );
});

it('keeps automatic parts clear of placed ones and of each other', () => {
  const share = (min, max) => fc.integer({ min, max }).map((percent) => percent / 100);
  const box = fc.record({
    x: share(0, 75),
    y: share(0, 80),
    width: share(5, 25),
    height: share(5, 20),
  });
  const name = fc.constantFrom('qr', 'goal', 'alert', 'combos', 'poll', 'seat:1', 'seat:2');
  const property = fc.property(
    fc.constantFrom('automatic', 'grid', 'one-on-one'),
    fc.integer({ min: 2, max: 12 }),
    fc.constantFrom(16 / 9, 9 / 16, 4 / 3),
    fc.dictionary(name, box, { maxKeys: 4 }),
    (preset, count, ratio, placed) => {
      const scene = {
        ...presetSettings(preset, count),
        layouts: { landscape: placed, portrait: placed },
      };
      const boxes = Object.entries(arrange({ scene, design, guests: guestsOf(count) }, ratio));
      const automatic = boxes.filter(([, each]) => !Object.values(placed).includes(each));

      expect(boxes.length - automatic.length).toBe(Object.keys(placed).length);
      expect(crossings(Object.fromEntries(automatic), Object.fromEntries(boxes))).toEqual([]);
      for (const [, { x, y, width, height }] of automatic)
        expect(Math.min(x, y, 1 - x - width, 1 - y - height)).toBeGreaterThanOrEqual(0);
    },
  );
  fc.assert(property, { seed: 16, numRuns: 500 });
});

it('gives a place to whoever is in its seat, in that shape only', () => {
  const box = { x: 0.4, y: 0.4, width: 0.2, height: 0.1 };
  const scene = {
    ...presetSettings('automatic'),
    layouts: { landscape: { 'seat:1': box }, portrait: {} },
  };
  const guests = guestsOf(3);
  expect(arrange({ scene, design, guests }, 16 / 9)['guest:g0']).toEqual(box);
  expect(arrange({ scene, design, guests: guests.slice(1) }, 16 / 9)['guest:g1']).toEqual(box);
  expect(arrange({ scene, design, guests }, 9 / 16)['guest:g0']).not.toEqual(box);
});

it('fills the seats that name nobody on air from the line-up', () => {
  const seats = ['next', 'empty', 'guest:g0', 'guest:gone', 'next'];
  expect(seatGuests(seats, guestsOf(3)).map((guest) => guest?.id)).toEqual([
    'g1',
    undefined,
    'g0',
    'g2',
    undefined,
  ]);
});
