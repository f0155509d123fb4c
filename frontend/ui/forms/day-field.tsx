import { useState, type ReactNode } from 'react';
import { TextField } from './fields';

interface DayFieldProps {
  label: string;
  /** Such as `2027-01-31`, or empty. */
  value: string;
  onChange: (day: string) => void;
}

/** A browser reports the years 0002, 0020 and 0202 on the way to 2027. Those are not passed on. */
export function DayField({ label, value, onChange }: DayFieldProps): ReactNode {
  const [typing, setTyping] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      min="2000-01-01"
      max="2999-12-31"
      value={typing ?? value}
      onBlur={() => setTyping(undefined)}
      onChange={(day) => {
        setTyping(day);
        if (day === '' || /^2\d{3}-/.test(day)) onChange(day);
      }}
    />
  );
}
