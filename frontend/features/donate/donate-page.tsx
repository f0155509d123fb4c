import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DonateScreen } from './donate-screen';
import './donate.css';

/** The donate screen inside the full app. Visitors get it from `app/donate-main.tsx` instead. */
export default function DonatePage(): ReactNode {
  const [query] = useSearchParams();
  return <DonateScreen query={query} />;
}
