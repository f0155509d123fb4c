import { Icon } from '@chakra-ui/react';
import { Palette, ReceiptText, Settings, Users, Volume2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { refresh } from '../../api/queries';
import { Tabs } from '../../ui/tabs';
import { GuestsTab } from '../../features/admin-guests/guests-tab';
import { SettingsTab } from '../../features/admin-settings/settings-tab';
import { SoundsTab } from '../../features/admin-sounds/sounds-tab';
import { ThemeTab } from '../../features/admin-theme/theme-tab';
import { TransactionsTab } from '../../features/admin-transactions/transactions-tab';

/** A phone needs the room for the five names. */
const wide = (icon: ReactNode): ReactNode => <Icon hideBelow="sm">{icon}</Icon>;

const tabs = [
  { value: 'guests', label: 'Guests', icon: wide(<Users />), content: <GuestsTab /> },
  {
    value: 'transactions',
    label: 'Star Transactions',
    icon: wide(<ReceiptText />),
    content: <TransactionsTab />,
  },
  { value: 'theme', label: 'Theme', icon: wide(<Palette />), content: <ThemeTab /> },
  {
    value: 'sounds',
    label: 'Notification Sounds',
    icon: wide(<Volume2 />),
    content: <SoundsTab />,
  },
  { value: 'settings', label: 'Settings', icon: wide(<Settings />), content: <SettingsTab /> },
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
