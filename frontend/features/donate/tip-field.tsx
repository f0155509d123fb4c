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
  /** Below the field. */
  hint?: string;
  problem: string | undefined;
  children: (control: ControlProps) => ReactNode;
}

export function TipField({ label, aside, hint, problem, children }: TipFieldProps): ReactNode {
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
        'aria-describedby': `${id}-aside ${id}-problem ${id}-hint`,
      })}
      <p id={`${id}-problem`} className="tip-problem" aria-live="polite">
        {problem}
      </p>
      <p id={`${id}-hint`} className="tip-hint">
        {hint}
      </p>
    </div>
  );
}

interface TipCheckProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function TipCheck({ label, hint, checked, onChange }: TipCheckProps): ReactNode {
  return (
    <label className="tip-check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label} <small>{hint}</small>
    </label>
  );
}
