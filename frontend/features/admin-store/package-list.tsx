import { Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { offerState } from './offer-window';
import { PackageRow } from './package-row';
import { usePackageOrder } from './use-package-order';
import { useShortfall } from './use-shortfall';

const CLOCK_MS = 5_000;

interface PackageListProps {
  packages: StarPackage[];
  onEdit: (starPackage: StarPackage) => void;
  onDelete: (starPackage: StarPackage) => void;
}

export function PackageList({ packages, onEdit, onDelete }: PackageListProps): ReactNode {
  const worstCase = useShortfall();
  const saveOrder = usePackageOrder();
  const [announcement, setAnnouncement] = useState('');
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);

  function moveTo(place: number, moved: StarPackage): (() => void) | undefined {
    if (!packages[place]) return undefined;
    return () => {
      saveOrder(packages.filter((other) => other !== moved).toSpliced(place, 0, moved));
      setAnnouncement(`${moved.name} is now ${place + 1} of ${packages.length}`);
    };
  }

  return (
    <>
      <Stack as="ol" aria-label="Packages" gap="3">
        {packages.map((starPackage, place) => (
          <PackageRow
            key={starPackage.id}
            starPackage={starPackage}
            state={offerState(starPackage, nowMs)}
            shortfallCents={worstCase?.shortfallCents(starPackage) ?? 0}
            onMoveUp={moveTo(place - 1, starPackage)}
            onMoveDown={moveTo(place + 1, starPackage)}
            onEdit={() => onEdit(starPackage)}
            onDelete={() => onDelete(starPackage)}
          />
        ))}
      </Stack>
      <Text srOnly aria-live="polite">
        {announcement}
      </Text>
    </>
  );
}
