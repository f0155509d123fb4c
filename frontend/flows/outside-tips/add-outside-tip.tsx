import { Button } from '@chakra-ui/react';
import { HandCoins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/states';
import { usePublicShow } from '../../api/use-public-show';
import { OutsideTipForm } from './outside-tip-form';

function OutsideTipDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = usePublicShow();
  if (query.data) return <OutsideTipForm show={query.data} onClose={onClose} />;
  return (
    <Dialog title="Add an outside tip" onClose={onClose}>
      <Loaded query={query} failure="Failed to load the guests">
        {() => null}
      </Loaded>
    </Dialog>
  );
}

/** For admins: credits a Super Chat, Bits or cash to a guest. */
export function AddOutsideTip(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" variant="outline" onClick={() => setOpen(true)}>
        <HandCoins />
        Add outside tip
      </Button>
      {isOpen && <OutsideTipDialog onClose={() => setOpen(false)} />}
    </>
  );
}
