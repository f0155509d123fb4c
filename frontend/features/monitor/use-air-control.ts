import { useState } from 'react';
import type { AirAction } from '#shared/contracts/monitor';
import type { Controls } from '#shared/contracts/overlay';
import { refresh, updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

/** What is on air and how many wait both follow from the controls, so they are read again. */
export function takeControls({ controls }: { controls: Controls }): void {
  updateCached('GET /api/monitor/air', (air) =>
    controls.version > air.controls.version ? { ...air, controls } : air,
  );
  void refresh('GET /api/monitor/air');
}

interface AirControl {
  press: (action: AirAction) => void;
  /** Ends the first of these alerts that has not been skipped from here yet. */
  skip: (line: number[]) => void;
}

/** Skip names its alert, so that neither a late press nor a second moderator's ends the next one. */
export function useAirControl(): AirControl {
  const [skipped] = useState(() => new Set<number>());
  const control = useAction('POST /api/monitor/air/{action}', {
    onSuccess: takeControls,
    onError: (error) => toast.error(error, 'The overlay did not get that. Press it again.'),
  });

  async function skip(line: number[]): Promise<void> {
    const seq = line.find((each) => !skipped.has(each));
    if (seq) skipped.add(seq);
    const reply = await control.run({ params: { action: 'skip' }, body: { seq } });
    if (seq && !reply) skipped.delete(seq);
  }

  return {
    press: (action) => void control.run({ params: { action }, body: {} }),
    skip: (line) => void skip(line),
  };
}
