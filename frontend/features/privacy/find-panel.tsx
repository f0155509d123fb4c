import { Box, chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EraseButton } from '../../flows/erasing/erase-button';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Empty, Loaded } from '../../ui/states';
import { SubmitButton } from '../../ui/submit-button';
import { findPeople } from './find-people';
import { PersonRow } from './person-row';

export function FindPanel(): ReactNode {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const found = useQuery({
    queryKey: ['people', search],
    queryFn: () => findPeople(search),
    enabled: search !== '',
  });

  return (
    <Panel
      title="Find a person"
      description="It lists up to 25 viewers and 25 guests. A card tipper has no account: type the whole email address that they gave Stripe."
    >
      <chakra.form
        display="flex"
        gap="2"
        onSubmit={(event) => {
          event.preventDefault();
          if (search && search === typed.trim()) void found.refetch();
          setSearch(typed.trim());
        }}
      >
        <SearchBox placeholder="Name or email" maxW="full" value={typed} onChange={setTyped} />
        <SubmitButton isPending={found.isFetching}>Find</SubmitButton>
      </chakra.form>
      {search && (
        <Box mt="4">
          <Loaded query={found} failure="Failed to search">
            {(people) =>
              people.length === 0 ? (
                <Empty
                  icon={<UserSearch />}
                  title="Nobody found"
                  description="To erase a tipper whom you know only by name, open their tip under Star Transactions."
                />
              ) : (
                <ul>
                  {people.map((person) => (
                    <PersonRow key={person.id} name={person.name} details={person.details}>
                      <EraseButton person={person} />
                    </PersonRow>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Box>
      )}
    </Panel>
  );
}
