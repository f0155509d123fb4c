import { useId, type ReactNode } from 'react';

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

interface TipFieldProps {
  label: string;
  /** Beside the label: a hint or a counter. */
  aside?: string;
  problem: string | undefined;
  children: (control: ControlProps) => ReactNode;
}

export function TipField({ label, aside, problem, children }: TipFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="tip-field">
      <div className="tip-label">
        <label htmlFor={id}>{label}</label>
        <span id={`${id}-aside`}>{aside}</span>
      </div>
      {children({
        id,
        'aria-invalid': Boolean(problem),
        'aria-describedby': `${id}-aside ${id}-problem`,
      })}
      <p id={`${id}-problem`} className="tip-problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
