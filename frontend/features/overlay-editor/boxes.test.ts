import { layout } from '#shared/contracts/overlay';
import { keepInFrame, withBox } from './boxes';

const box = { x: 0.1, y: 0.1, width: 0.2, height: 0.2 };

it('brings a box back inside the frame', () => {
  expect(keepInFrame({ x: 0.95, y: -0.2, width: 0.2, height: 0 })).toEqual({
    x: 0.8,
    y: 0,
    width: 0.2,
    height: 0.03,
  });
});

it('makes room in a full layout by forgetting a guest who is off air', () => {
  const names = Array.from({ length: 200 }, (_, index) => `guest:${index}`);
  const full = { boxes: Object.fromEntries(names.map((name) => [name, box])) };
  const { boxes } = layout.parse(withBox(full, 'qr', box, ['qr', 'guest:199']));
  expect(Object.keys(boxes)).toEqual(expect.arrayContaining(['qr', 'guest:199']));
});
