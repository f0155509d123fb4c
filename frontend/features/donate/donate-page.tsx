import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { recheckUserAfter } from '../../api/queries';
import { usePublicShow } from '../../api/use-public-show';
import { useVoice } from '../../language/voice';
import { DonateScreen } from './donate-screen';
import './donate.css';

/** The tip page inside the full app. Visitors get it from `app/donate-main.tsx` instead. */
export default function DonatePage(): ReactNode {
  useVoice();
  const [query] = useSearchParams();
  const { data, errorUpdateCount, refetch } = usePublicShow();
  return (
    <DonateScreen
      show={data}
      hasFailed={errorUpdateCount > 0}
      query={query}
      slug={useParams().slug}
      reload={(cause) => {
        recheckUserAfter(cause);
        void refetch();
      }}
    />
  );
}
