import { Button } from '@chakra-ui/react';
import { Package, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StarPackage } from '#shared/contracts/stars';
import { useApi } from '../../api/queries';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { DeletePackageDialog } from './delete-package-dialog';
import { PackageDialog } from './package-dialog';
import { PackageList } from './package-list';

export default function AdminStorePage(): ReactNode {
  const query = useApi('GET /api/admin/packages');
  const [editing, setEditing] = useState<{ saved?: StarPackage }>();
  const [deleting, setDeleting] = useState<StarPackage>();

  return (
    <>
      <PageHeader
        title="Star Packages Admin"
        subtitle="What viewers can buy, in the order that the store shows it."
        actions={
          <>
            <Button asChild variant="outline">
              <Link to="/store">View the store</Link>
            </Button>
            <Button onClick={() => setEditing({})}>
              <Plus /> New Package
            </Button>
          </>
        }
      />
      <Loaded query={query} failure="Failed to load the packages">
        {({ packages }) =>
          packages.length > 0 ? (
            <PackageList
              packages={packages}
              onEdit={(saved) => setEditing({ saved })}
              onDelete={setDeleting}
            />
          ) : (
            <Panel>
              <Empty
                icon={<Package />}
                title="No packages yet"
                description="Add one, so that signed-in viewers can buy stars. Card tips work without."
              />
            </Panel>
          )
        }
      </Loaded>
      {editing && <PackageDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && <DeletePackageDialog saved={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}
