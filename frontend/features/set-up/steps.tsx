import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reply } from '#shared/contracts/index';
import { CopyAddressButton, OpenOverlayButton, TestAlertButton } from './overlay-buttons';

export type SetUp = Reply<'GET /api/admin/set-up'>['setUp'];

export interface Step {
  title: string;
  /** What is left to do. */
  hint: string;
  isDone: boolean;
  action: ReactNode;
}

function link(label: string, to: string): ReactNode {
  return (
    <Button asChild size="xs" variant="outline">
      <Link to={to} preventScrollReset={to.startsWith('?')}>
        {label}
      </Link>
    </Button>
  );
}

export function stepsOf(setUp: SetUp, currency: string): Step[] {
  return [
    {
      title: setUp.currencyLocked ? 'Language and time zone' : 'Currency, language and time zone',
      hint: setUp.currencyLocked
        ? `The currency is fixed at ${currency.toUpperCase()}. Another needs an empty data folder or a new stage.`
        : 'Do this first: even a test checkout fixes the currency for good.',
      isDone: setUp.localeChosen,
      action: link('Set region', '?tab=settings#region'),
    },
    {
      title: 'Name and logo',
      hint: setUp.named ? 'The logo is still missing.' : 'Viewers see them on every page.',
      isDone: setUp.named && setUp.hasLogo,
      action: link('Set name and logo', '?tab=settings#organization'),
    },
    {
      title: 'A star package',
      hint: 'What signed-in viewers buy.',
      isDone: setUp.hasPackage,
      action: link('Edit packages', '/admin/store'),
    },
    {
      title: 'A guest',
      hint: 'Add one, or import your list.',
      isDone: setUp.hasGuest,
      action: link('Go to guests', '?tab=guests#new-guest'),
    },
    {
      title: 'Terms, refund policy and contact',
      hint: 'People look for all three before they pay.',
      isDone: setUp.hasPolicies,
      action: link('Write policies', '?tab=settings#policies'),
    },
    {
      title: 'Overlay address copied',
      hint: 'It holds a key, so keep it off the stream.',
      isDone: setUp.overlayCopied,
      action: <CopyAddressButton />,
    },
    {
      title: 'Overlay connected',
      hint: 'Paste the address into a 1920 × 1080 Browser source in OBS.',
      isDone: setUp.overlayConnected,
      action: <OpenOverlayButton />,
    },
    {
      title: 'Test alert seen',
      hint: 'Ticked once a connected overlay has played one.',
      isDone: setUp.testAlertSeen,
      action: <TestAlertButton isConnected={setUp.overlayConnected} />,
    },
  ];
}
