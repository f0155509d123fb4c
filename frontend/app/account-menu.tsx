import { Button, Menu, Portal, Span, useBreakpointValue, type ButtonProps } from '@chakra-ui/react';
import { ChevronDown, Menu as MenuIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#shared/contracts/users';
import { OnAirNameDialog } from '../flows/on-air-name/on-air-name-dialog';
import { t } from '../language/words';
import { Avatar } from '../ui/avatar';
import { navLinksFor, type NavLinkSpec } from './nav-links';
import { useSession } from './session';

/** The user's name and menu. On a narrow screen it also holds the top bar's links. */
export function AccountMenu({ user, ...button }: { user: User } & ButtonProps): ReactNode {
  const { signOut } = useSession();
  const [isNaming, setNaming] = useState(false);
  const isNarrow = useBreakpointValue({ base: true, lg: false }, { ssr: false });
  const name = user.fullName || user.primaryEmailAddress || user.username;
  const links: NavLinkSpec[] = [
    ...(isNarrow ? navLinksFor(user) : []),
    { to: '/user', label: t('nav.profile') },
  ];

  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ placement: 'bottom-end' }}>
      <Menu.Trigger asChild>
        {isNarrow ? (
          <Button {...button} px="0" aria-label={t('nav.menu')}>
            <MenuIcon />
          </Button>
        ) : (
          <Button {...button} px="2">
            <Avatar name={name} src={user.imageUrl} size="sm" />
            <Span maxW="40" truncate lineHeight="tall">
              {name}
            </Span>
            <ChevronDown />
          </Button>
        )}
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content w="56">
            <Menu.ItemGroup>
              <Menu.ItemGroupLabel truncate>
                {isNarrow ? name : (user.primaryEmailAddress ?? name)}
              </Menu.ItemGroupLabel>
              {links.map(({ to, label, menuLabel }) => (
                <Menu.Item key={to} value={to} asChild>
                  <Link to={to}>{menuLabel ?? label}</Link>
                </Menu.Item>
              ))}
              <Menu.Item value="on-air-name" onClick={() => setNaming(true)}>
                {t('nav.onAirName')}
              </Menu.Item>
            </Menu.ItemGroup>
            <Menu.Separator />
            <Menu.Item value="sign-out" onClick={signOut}>
              {t('nav.signOut')}
            </Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
      {isNaming && <OnAirNameDialog user={user} onClose={() => setNaming(false)} />}
    </Menu.Root>
  );
}
