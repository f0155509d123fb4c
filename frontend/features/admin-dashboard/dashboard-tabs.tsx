import { Palette, ReceiptText, Settings, Users, Volume2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { refresh } from '../../api/queries';
import { Tabs } from '../../ui/tabs';
import { GuestsTab } from './guests/guests-tab';
import { SettingsTab } from './settings/settings-tab';
import { SoundsTab } from './sounds/sounds-tab';
import { ThemeTab } from './theme/theme-tab';
import { TransactionsTab } from './transactions/transactions-tab';

const tabs = [
  { value: 'guests', label: 'Guests', icon: <Users />, content: <GuestsTab /> },
  {
    value: 'transactions',
    label: 'Star Transactions',
    icon: <ReceiptText />,
    content: <TransactionsTab />,
  },
  { value: 'theme', label: 'Theme', icon: <Palette />, content: <ThemeTab /> },
  { value: 'sounds', label: 'Notification Sounds', icon: <Volume2 />, content: <SoundsTab /> },
  { value: 'settings', label: 'Settings', icon: <Settings />, content: <SettingsTab /> },
] as const;

/** A link such as `?tab=settings#policies` also leads to that part of the tab. */
function useFocusOnHash(): void {
  const location = useLocation();
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const target = document.getElementById(location.hash.slice(1));
      target?.focus({ preventScroll: true });
      target?.scrollIntoView({ block: 'center' });
    });
    return () => cancelAnimationFrame(frame);
  }, [location]);
}

export function DashboardTabs(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const selected = tabs.find(({ value }) => value === address.get('tab')) ?? tabs[0];
  useFocusOnHash();

  function select(tab: string): void {
    setAddress({ tab }, { preventScrollReset: true });
    if (tab === 'transactions') void refresh('GET /api/stars/admin/transactions');
  }

  return (
    <Tabs
      keepMounted
      label="Admin dashboard"
      tabs={tabs}
      value={selected.value}
      onChange={select}
    />
  );
}
