import { defaultDesign } from '#shared/defaults';
import { limits } from '#shared/limits';
import { defaultScene } from '#shared/scene-presets';
import { arrange } from './arrange';

const everything = {
  ...defaultDesign,
  showTopSupporters: true,
  goal: { ...defaultDesign.goal, visible: true },
};
const guests = (count) => Array.from({ length: count }, (_, index) => ({ id: `g${index}` }));
const sceneWith = (boxes) => ({ ...defaultScene, layouts: { landscape: boxes, portrait: boxes } });
const scene = sceneWith({});

const isUp = (kind) => !['round', 'poll', 'pinned'].includes(kind);

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const inFrame = ({ x, y, width, height }) =>
  x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= 1 && y + height <= 1;

describe.each([
  ['16:9', 16 / 9],
  ['9:16', 9 / 16],
  ['4:3', 4 / 3],
  ['1:1', 1],
  ['4:5', 4 / 5],
  ['21:9', 21 / 9],
])('a %s frame', (_, aspectRatio) => {
  it.each([false, true])('holds any line-up with nothing overlapping (codes: %s)', (codes) => {
    const design = { ...everything, showGuestQrCodes: codes };
    const faults = [];
    for (let count = 0; count <= limits.guestsInShow; count++) {
      const boxes = Object.entries(arrange({ guests: guests(count), design, scene }, aspectRatio));
      expect(boxes).toHaveLength(count + 8);
      for (const [name, box] of boxes) {
        if (!inFrame(box)) faults.push(`${count} guests: ${name} leaves the frame`);
        const hit = boxes.find(([other, otherBox]) => other !== name && overlap(box, otherBox));
        if (hit) faults.push(`${count} guests: ${name} covers ${hit[0]}`);
      }
    }
    expect(faults).toEqual([]);
  });
});

it('puts a saved box where it was saved, and leaves out what is hidden or off air', () => {
  const box = { x: 0.1, y: 0.2, width: 0.3, height: 0.1 };
  const saved = sceneWith({ 'guest:g0': box, 'guest:gone': box, goal: box });
  const boxes = arrange({ guests: guests(2), design: defaultDesign, scene: saved }, 16 / 9, isUp);
  expect(boxes['guest:g0']).toEqual(box);
  expect(Object.keys(boxes).sort()).toEqual(['alert', 'combos', 'guest:g0', 'guest:g1', 'qr']);
});
