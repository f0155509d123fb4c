import { useState, type ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import { initialOf } from '../../ui/initial';

function Portrait({ name, avatarUrl }: PublicGuest): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  return (
    <span className="tip-portrait" aria-hidden>
      {initialOf(name)}
      {avatarUrl && avatarUrl !== brokenUrl && (
        <img
          src={avatarUrl}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          onError={() => setBrokenUrl(avatarUrl)}
        />
      )}
    </span>
  );
}

interface GuestPickerProps {
  guests: PublicGuest[];
  guestId: string;
  problem: string | undefined;
  onChange: (guestId: string) => void;
}

export function GuestPicker({ guests, guestId, problem, onChange }: GuestPickerProps): ReactNode {
  return (
    <fieldset
      role="radiogroup"
      aria-invalid={Boolean(problem)}
      aria-describedby="tip-guest-problem"
    >
      <legend className="tip-label">Who is it for?</legend>
      <div className="tip-guests">
        {guests.map((guest) => (
          <label key={guest.id} className="tip-choice tip-guest">
            <input
              type="radio"
              name="guest"
              value={guest.id}
              checked={guest.id === guestId}
              onChange={() => onChange(guest.id)}
            />
            <Portrait {...guest} />
            <span>
              <bdi>{guest.name}</bdi> <small>{formatStars(guest.accumulatedStars)}</small>
            </span>
          </label>
        ))}
      </div>
      <p id="tip-guest-problem" className="tip-problem" aria-live="polite">
        {problem}
      </p>
    </fieldset>
  );
}
