import { Stack, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { offerState } from './offer-window';
import { PackageRow } from './package-row';
import { useMovePackage } from './use-move-package';
import { useShortfall } from './use-shortfall';

const CLOCK_MS = 5_000;

interface PackageListProps {
  packages: StarPackage[];
  onEdit: (starPackage: StarPackage) => void;
  onDelete: (starPackage: StarPackage) => void;
}

export function PackageList({ packages, onEdit, onDelete }: PackageListProps): ReactNode {
  const worstCase = useShortfall();
  const { move, announcement } = useMovePackage();
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <>
      <Stack as="ol" aria-label="Packages" gap="3">
        {packages.map((starPackage, place) => (
          <PackageRow
            key={starPackage.id}
            starPackage={starPackage}
            state={offerState(starPackage, nowMs)}
            shortfallCents={worstCase?.shortfallCents(starPackage) ?? 0}
            onMoveUp={place > 0 ? () => move(starPackage, -1) : undefined}
            onMoveDown={place < packages.length - 1 ? () => move(starPackage, 1) : undefined}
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
