import { keepInFrame } from './boxes';

it('brings a box back inside the frame', () => {
  expect(keepInFrame({ x: 0.95, y: -0.2, width: 0.2, height: 0 })).toEqual({
    x: 0.8,
    y: 0,
    width: 0.2,
    height: 0.03,
  });
});
