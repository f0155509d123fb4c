import { Button } from '@chakra-ui/react';
import { Palette, Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageHeader } from '../../ui/page-header';
import { SettingsTab } from './settings-tab';

/** The same panels as the Admin Dashboard's Settings tab. */
export default function SettingsPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Settings"
        subtitle="Your name, currency and policies, and the rules for tips."
        actions={
          <>
            <Button asChild variant="subtle" size="sm">
              <Link to="/admin/dashboard?tab=theme">
                <Palette /> Theme
              </Link>
            </Button>
            <Button asChild variant="subtle" size="sm">
              <Link to="/admin/dashboard?tab=sounds">
                <Volume2 /> Notification Sounds
              </Link>
            </Button>
          </>
        }
      />
      <SettingsTab />
    </>
  );
}
