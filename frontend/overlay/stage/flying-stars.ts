import { useEffect, useRef, type RefObject } from 'react';
import type { Showing } from '../queue/air';

/** Keeps a rush light enough for a machine that is also encoding video. */
const MAX_IN_FLIGHT = 48;
const FLIGHT_MS = 1_250;
/** Stars leave after the frame that brings their gift, which has enough to do. */
const LAUNCH_MS = 150;
const STAGGER_MS = 55;
const ARC_POINTS = 12;

interface Point {
  x: number;
  y: number;
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A toss up and to a random side, then a fall onto the card, as transforms for the compositor. */
function arc(from: Point, to: Point, reach: number): Keyframe[] {
  const peak = {
    x: (from.x + to.x) / 2 + (Math.random() - 0.5) * 1.4 * reach,
    y: Math.min(from.y, to.y) - (0.5 + Math.random() * 0.7) * reach,
  };
  const size = 0.6 + Math.random() * 0.7;
  const spin = (Math.random() - 0.5) * 720;
  return Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
    const t = index / ARC_POINTS;
    const along = (axis: 'x' | 'y'): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * peak[axis] + t ** 2 * to[axis];
    const scale = size * (0.45 + 0.75 * Math.sin(Math.PI * t));
    return {
      transform: `translate(${along('x')}px, ${along('y')}px) rotate(${spin * t}deg) scale(${scale})`,
      opacity: index === 0 || index === ARC_POINTS ? 0 : 1,
    };
  });
}

/** `cards` selects where the stars land. They are dealt out among several. */
function launch(origin: Element, cards: string, count: number, color: string): void {
  const stage = origin.closest('.ov-stage:not([data-still])');
  const sky = stage?.querySelector('.ov-sky');
  const targets = [...(stage?.querySelectorAll(`${cards} .ov-star`) ?? [])];
  if (!sky || targets.length === 0 || sky.childElementCount >= MAX_IN_FLIGHT) return;

  const from = centreOf(origin);
  const landings = targets.map((target) => ({ target, to: centreOf(target) }));
  const reach = Math.min(sky.clientWidth, sky.clientHeight) * 0.6;
  const launched = Math.min(Math.max(count, targets.length), MAX_IN_FLIGHT - sky.childElementCount);
  for (let index = 0; index < launched; index++) {
    const { target, to } = landings[index % landings.length] as (typeof landings)[number];
    const star = sky.appendChild(document.createElement('span'));
    star.className = 'ov-flying-star';
    star.append(document.createElement('i'));
    if (index % 3 === 2) star.style.setProperty('--gold', color);
    const delay = index * STAGGER_MS;
    star.animate(arc(from, to, reach), { duration: FLIGHT_MS, delay, easing: 'ease-in-out' });
    // A timer, since a hidden source draws no frames and so finishes no animation.
    setTimeout(() => {
      star.remove();
      if (index % 3 === 0) target.animate({ scale: [1.7, 1] }, { duration: 260 });
    }, delay + FLIGHT_MS);
  }
}

/** Sends stars from an element to the recipient: more for a larger gift, and as a combo grows. */
export function useFlyingStars(origin: RefObject<HTMLElement | null>, showing: Showing): void {
  const { guestId, recipient } = showing.gift;
  const cards = recipient
    ? { panel: '[data-guest-card]', show: '[data-goal]' }[recipient]
    : guestId && `[data-guest-card="${CSS.escape(guestId)}"]`;
  const { stars, tier } = showing;
  const sent = useRef(0);
  useEffect(() => {
    const added = stars - sent.current;
    const perTenfold = sent.current === 0 ? 5 : 1;
    sent.current = stars;
    if (!cards || added <= 0) return;
    const count = Math.ceil(perTenfold * Math.log10(added + 2));
    setTimeout(() => origin.current && launch(origin.current, cards, count, tier.color), LAUNCH_MS);
  }, [origin, cards, stars, tier.color]);
}
