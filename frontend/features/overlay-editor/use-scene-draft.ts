import { useEffect, useEffectEvent, useState } from 'react';
import type { Scene, SceneChanges } from '#shared/contracts/scenes';
import { applyChanges, changesBetween, mergeChanges } from '#shared/scene-changes';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import { stored } from '../../base/stored';
import { useChangeScene } from './use-change-scene';

const UNDO_STEPS = 100;

export interface SceneDraft {
  /** The scene as it is on air, with this admin's changes laid over it. */
  scene: Scene;
  edit: (changes: SceneChanges) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Changes wait for `publish`. Otherwise each goes on air as it is made. */
  holds: boolean;
  setHolds: (holds: boolean) => void;
  hasChanges: boolean;
  /** Someone else has published since these changes began. */
  isOvertaken: boolean;
  isPublishing: boolean;
  error: unknown;
  publish: () => void;
  discard: () => void;
}

interface Unpublished {
  changes: SceneChanges;
  /** What was on air when they began. */
  base: Scene;
}

interface Step {
  forth: SceneChanges;
  back: SceneChanges;
}

const isEmpty = (changes: SceneChanges): boolean => Object.keys(changes).length === 0;

const holdsOf = (id: string) => stored<boolean>('localStorage', `scene-holds:${id}`);
const unpublishedOf = (id: string) => stored<Unpublished>('sessionStorage', `scene-changes:${id}`);

/** A later scene may be given a deleted one's id. */
export function forgetDraft(id: string): void {
  holdsOf(id).write(undefined);
  unpublishedOf(id).write(undefined);
}

/** Holds changes, and not a copy of the scene, so that what other admins publish shows and stays. */
export function useSceneDraft(saved: Scene): SceneDraft {
  const [keptHolds, kept] = [holdsOf(saved.id), unpublishedOf(saved.id)];
  const [holds, setHolds] = useState(() => keptHolds.read() ?? saved.id !== DEFAULT_SCENE_ID);
  const [unpublished, setUnpublished] = useState(() => (holds ? kept.read() : undefined));
  const [history, setHistory] = useState({ done: [] as Step[], undone: [] as Step[] });
  const patch = useChangeScene((base, sent) => {
    kept.write(undefined);
    // Changes made while the call was out are still to be published.
    setUnpublished((now) => (now && now.changes !== sent ? { ...now, base } : undefined));
  });
  const scene = applyChanges(saved, unpublished?.changes ?? {});

  function publish(): void {
    if (!unpublished || patch.isPending) return;
    void patch.run({ params: { id: saved.id }, body: unpublished.changes });
  }

  const follow = useEffectEvent(() => {
    kept.write(holds ? unpublished : undefined);
    if (!holds && !patch.error) publish();
  });
  useEffect(() => follow(), [unpublished, holds, patch.isPending]);

  function apply(step: SceneChanges): void {
    patch.clearError();
    const merged = mergeChanges(unpublished?.changes ?? {}, step);
    // While a call is out, a change back to what is saved still has that call to reverse.
    const changes = patch.isPending ? merged : changesBetween(saved, applyChanges(saved, merged));
    setUnpublished(isEmpty(changes) ? undefined : { changes, base: unpublished?.base ?? saved });
  }

  function edit(changes: SceneChanges): void {
    const after = applyChanges(scene, changes);
    const step = { forth: changesBetween(scene, after), back: changesBetween(after, scene) };
    if (isEmpty(step.forth)) return;
    setHistory({ done: [step, ...history.done].slice(0, UNDO_STEPS), undone: [] });
    apply(step.forth);
  }

  const [last, ...earlier] = history.done;
  const [next, ...later] = history.undone;
  return {
    scene,
    edit,
    undo:
      last &&
      (() => {
        setHistory({ done: earlier, undone: [last, ...history.undone] });
        apply(last.back);
      }),
    redo:
      next &&
      (() => {
        setHistory({ done: [next, ...history.done], undone: later });
        apply(next.forth);
      }),
    holds,
    setHolds(value) {
      keptHolds.write(value);
      setHolds(value);
    },
    hasChanges: unpublished !== undefined,
    isOvertaken:
      holds &&
      !patch.isPending &&
      !!unpublished &&
      !isEmpty(changesBetween(unpublished.base, saved)),
    isPublishing: patch.isPending,
    error: patch.error,
    publish,
    discard: () => edit(changesBetween(scene, saved)),
  };
}
