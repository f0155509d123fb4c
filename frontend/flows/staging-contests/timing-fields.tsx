import { SimpleGrid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { contestDefaults } from '#shared/contest-defaults';
import { limits } from '#shared/limits';
import { clockText } from '../../ui/contests/use-countdown';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { readLength } from './typed-length';

interface Timing {
  seconds?: number | null;
  graceSeconds?: number;
}

/** A contest's length and grace. `timing` is absent while either is mistyped. */
export function useTimingFields(
  from: Timing,
  { isSubmitted, needsLength }: { isSubmitted: boolean; needsLength: boolean },
): { timing: Timing | undefined; fields: ReactNode } {
  const [length, setLength] = useState(from.seconds ? clockText(from.seconds) : '');
  const [grace, setGrace] = useState(String(from.graceSeconds ?? contestDefaults.graceSeconds));
  const seconds = needsLength || length.trim() ? readLength(length) : undefined;
  const graceSeconds = readIntegerIn(grace, 0, limits.graceSeconds);

  const fields = (
    <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
      <TextField
        label="Length"
        required={needsLength}
        placeholder="2:00"
        hint={needsLength ? 'Minutes and seconds.' : 'Leave it empty to close the poll yourself.'}
        error={isSubmitted && seconds?.error}
        value={length}
        onChange={setLength}
      />
      <IntegerField
        label="Grace for card tips (seconds)"
        hint="The result waits this long for tips that began in time."
        error={isSubmitted && graceSeconds.error}
        value={grace}
        onChange={setGrace}
      />
    </SimpleGrid>
  );
  const isSound = !seconds?.error && !graceSeconds.error;
  const timing = { seconds: seconds?.value, graceSeconds: graceSeconds.value };
  return { timing: isSound ? timing : undefined, fields };
}
