import type { Scene, SceneChanges } from './contracts/scenes';
import { partKinds, shapes, type Shape } from './scenes';

type Boxes = Scene['layouts'][Shape];

function changedSeats(before: Scene['seats'], changes: SceneChanges): Scene['seats'] {
  const { seatCount = before?.length ?? null, seats = {} } = changes;
  if (seatCount === null) return null;
  const moved = Object.values(seats).filter((seat) => seat.startsWith('guest:'));
  return Array.from({ length: seatCount }, (_, index) => {
    const held = before?.[index] ?? 'next';
    return seats[index + 1] ?? (moved.includes(held) ? 'next' : held);
  });
}

/** Only what the changes name is touched, so two admins can edit one scene at once. */
export function applyChanges(scene: Scene, changes: SceneChanges): Scene {
  const { parts, layouts } = changes;
  const boxesOf = (shape: Shape): Boxes =>
    Object.fromEntries(
      Object.entries({ ...scene.layouts[shape], ...layouts?.[shape] }).flatMap(([name, box]) =>
        box ? [[name, box]] : [],
      ),
    );
  return {
    ...scene,
    ...Object.fromEntries(settingsIn(changes)),
    parts: partKinds.filter((kind) => parts?.[kind] ?? scene.parts.includes(kind)),
    seats: changedSeats(scene.seats, changes),
    layouts: { landscape: boxesOf('landscape'), portrait: boxesOf('portrait') },
  };
}

const SETTINGS = [
  'name',
  'nameplates',
  'showScores',
  'showAddress',
  'compactAlerts',
  'backdrop',
  'countdownTo',
] as const;

function settingsIn(source: Scene | SceneChanges): [string, unknown][] {
  return SETTINGS.flatMap((name) => (source[name] === undefined ? [] : [[name, source[name]]]));
}

/** The entries of `after` that differ from `before`, with null for each that is gone. */
function differing(before: object, after: object): Record<string, unknown> {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  // Listing the keys fixes their order, which the table does not keep.
  const text = (value: unknown): string =>
    JSON.stringify(value ?? null, ['x', 'y', 'width', 'height']);
  return Object.fromEntries(
    [...old.keys(), ...now.keys()]
      .filter((key) => text(old.get(key)) !== text(now.get(key)))
      .map((key) => [key, now.get(key) ?? null]),
  );
}

function unlessEmpty(name: string, value: object): object {
  return Object.keys(value).length > 0 ? { [name]: value } : {};
}

/** The least that `applyChanges` needs to turn one scene into the other. */
export function changesBetween(before: Scene, after: Scene): SceneChanges {
  const differences = (view: (scene: Scene) => object) => differing(view(before), view(after));
  const settings = differences((scene) => ({
    ...Object.fromEntries(settingsIn(scene)),
    seatCount: scene.seats?.length,
  }));
  const parts = differences((scene) =>
    Object.fromEntries(partKinds.map((kind) => [kind, scene.parts.includes(kind)])),
  );
  const seats = differences((scene) =>
    Object.fromEntries((after.seats ?? []).map((_, at) => [at + 1, scene.seats?.[at] ?? 'next'])),
  );
  const layouts = shapes.flatMap((shape) =>
    Object.entries(
      unlessEmpty(
        shape,
        differences((scene) => scene.layouts[shape]),
      ),
    ),
  );
  return {
    ...settings,
    ...unlessEmpty('parts', parts),
    ...unlessEmpty('seats', seats),
    ...unlessEmpty('layouts', Object.fromEntries(layouts)),
  };
}

/** One change that does what `first` and then `second` do. */
export function mergeChanges(first: SceneChanges, second: SceneChanges): SceneChanges {
  const boxesOf = (shape: Shape) => ({ ...first.layouts?.[shape], ...second.layouts?.[shape] });
  return {
    ...first,
    ...second,
    parts: { ...first.parts, ...second.parts },
    seats: { ...first.seats, ...second.seats },
    layouts: { landscape: boxesOf('landscape'), portrait: boxesOf('portrait') },
  };
}
