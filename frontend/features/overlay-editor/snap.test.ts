import { keepInFrame } from './boxes';
import { snap } from './snap';

const frame = { width: 1000, height: 500 };
const box = { x: 0.397, y: 0.62, width: 0.2, height: 0.1 };
const neighbour = { x: 0.7, y: 0.626, width: 0.1, height: 0.2 };

it("pulls a moved box to the frame's centre and to a neighbour's edge", () => {
  const { box: snapped, guides } = snap(box, [neighbour], frame);
  expect(keepInFrame(snapped)).toEqual({ ...box, x: 0.4, y: 0.626 });
  expect(guides.x).toBe(0.5);
});

it('pulls only the edge that is being dragged, and nothing that is out of reach', () => {
  const wider = { ...box, width: 0.3 };
  expect(keepInFrame(snap(wider, [neighbour], frame, box).box)).toEqual({ ...box, width: 0.303 });
  expect(snap({ ...box, x: 0.2 }, [], frame)).toEqual({ box: { ...box, x: 0.2 }, guides: {} });
});
