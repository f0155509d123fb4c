import { Crown, Tv, Users } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { leaderOf, scoreOf } from '#shared/score';
import { shortLinkPath } from '#shared/short-link';
import { searchForm } from '#shared/text';
import { targetsOf, type Target } from '../../flows/gift-terms/targets';
import { starsText, t } from '../../language/words';
import { CopyLink } from './copy-link';
import { SideMark } from './on-demand';
import { Portrait } from './portrait';

/** More guests than this stand four abreast, and more than `SEARCH_ABOVE` scroll. */
const ROOMY_UP_TO = 4;
const SEARCH_ABOVE = 12;

interface RecipientPickerProps {
  show: PublicShow;
  picked: Target | undefined;
  problem: string | undefined;
  onChange: (id: string) => void;
}

export function RecipientPicker(props: RecipientPickerProps): ReactNode {
  const { show, picked, problem, onChange } = props;
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const targets = targetsOf(show);
  const guests = targets.flatMap(({ guest }) => guest ?? []);
  const groups = targets.filter(({ guest }) => !guest);
  const leaderId = leaderOf(guests, show.score);
  const hasSearch = guests.length > SEARCH_ABOVE;
  const wanted = hasSearch ? searchForm(search) : '';
  const found = targets.filter(({ guest, name }) => guest && searchForm(name).includes(wanted));

  // The guest whom the link named may stand far down. Only the list scrolls, not the page.
  useLayoutEffect(() => {
    const tile = list.current?.querySelector(':checked')?.parentElement;
    if (tile) list.current?.scrollTo(0, tile.offsetTop - tile.offsetHeight);
  }, []);

  function tile({ id, name, guest }: Target): ReactNode {
    const isPanel = id === 'panel';
    const about = isPanel ? t('tip.panelAbout') : t('tip.showAbout');
    return (
      <label key={id} className="tip-choice tip-guest">
        <input
          type="radio"
          name="guest"
          value={id}
          checked={id === picked?.id}
          onChange={() => onChange(id)}
        />
        {guest ? (
          <Portrait {...guest} />
        ) : (
          <span className="tip-portrait">{isPanel ? <Users /> : <Tv />}</span>
        )}
        <span>
          <bdi>{name}</bdi> <small>{guest ? starsText(scoreOf(guest, show.score)) : about}</small>
        </span>
        {show.round && <SideMark show={show} guestId={id} />}
        {id === leaderId && (
          <Crown
            className="tip-leader"
            fill="currentColor"
            role="img"
            aria-label={t('tip.leader')}
          />
        )}
      </label>
    );
  }

  const size = guests.length > ROOMY_UP_TO ? 'many' : guests.length === 1 ? 'one' : 'few';
  return (
    <div>
      <div className="tip-label">
        <label id="tip-who">{t('tip.who')}</label>
        {picked?.guest && (
          <CopyLink
            className="tip-more"
            path={shortLinkPath(picked.guest)}
            label={t('tip.copyGuestLink')}
          />
        )}
      </div>
      <div
        role="radiogroup"
        aria-labelledby="tip-who"
        aria-invalid={Boolean(problem)}
        aria-describedby="tip-guest-problem"
      >
        {hasSearch && (
          <input
            type="search"
            className="tip-input tip-search"
            aria-label={t('tip.findGuest')}
            placeholder={t('tip.findGuest')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            // Enter would send the tip.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
        <div ref={list} className="tip-guests" data-size={size}>
          {found.map(tile)}
          {found.length === 0 && <p>{t('tip.noMatch')}</p>}
        </div>
        {groups.length > 0 && <div className="tip-guests">{groups.map(tile)}</div>}
      </div>
      <p id="tip-guest-problem" className="tip-problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
