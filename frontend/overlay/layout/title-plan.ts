import { boxAt, scaled, type Frame } from './geometry';
import type { Plan } from './plan';

const wide = {
  countdown: boxAt(120, 190, 1160, 400),
  lineup: boxAt(120, 620, 1160, 260),
  credits: boxAt(120, 170, 1160, 720),
  qr: boxAt(1400, 230, 400, 600),
  logo: boxAt(120, 60, 240, 100),
  alert: boxAt(260, 930, 1400, 104),
};

const tall = {
  countdown: boxAt(80, 300, 920, 440),
  lineup: boxAt(80, 780, 920, 480),
  credits: boxAt(80, 270, 920, 1000),
  qr: boxAt(110, 1320, 860, 320),
  logo: boxAt(80, 120, 240, 120),
  alert: boxAt(40, 1690, 1000, 170),
};

/** For the screens before and after a show, which have no cameras. */
export function titlePlan({ width, height }: Frame): Plan {
  const [boxes, across, down] = width < height ? [tall, 1080, 1920] : [wide, 1920, 1080];
  const parts = Object.entries(boxes).map(
    ([kind, box]) => [kind, scaled(box, width / across, height / down)] as const,
  );
  return { faces: [], cards: [], parts: Object.fromEntries(parts) };
}
