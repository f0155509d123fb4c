import { Flex, IconButton, Span, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCounted } from '#shared/money';
import { searchFor } from '#shared/text';
import { SearchBox } from '../../ui/search-box';
import { useShowMore } from '../../ui/use-show-more';
import { useRemoveWord } from '../../flows/word-filter/use-filter-actions';

const WORDS_SHOWN = 60;

export function FilterWords({ words }: { words: string[] }): ReactNode {
  const [search, setSearch] = useState('');
  const matches = searchFor(search);
  const found = words.filter((word) => matches(word));
  const [shown, showMore] = useShowMore(found, WORDS_SHOWN);
  const remove = useRemoveWord();

  return (
    <>
      {(words.length > WORDS_SHOWN || search) && (
        <SearchBox
          placeholder={`Search ${formatCounted(words.length, 'word')}...`}
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length === 0 ? (
        <Text color="fg.muted" textStyle="sm">
          {search ? 'No filter word matches.' : 'No words are filtered yet.'}
        </Text>
      ) : (
        <Flex as="ul" aria-label="Filtered words" gap="2" wrap="wrap">
          {shown.map((word) => (
            <Flex as="li" key={word} align="center" maxW="full" ps="3" bg="bg.muted" rounded="full">
              <Span truncate textStyle="sm" dir="auto">
                {word}
              </Span>
              <IconButton
                aria-label={`Remove ${word}`}
                size="xs"
                variant="ghost"
                colorPalette="gray"
                rounded="full"
                // By the second click of a double click, the next word has taken this one's place.
                onClick={(event) => event.detail > 1 || remove(word)}
              >
                <X />
              </IconButton>
            </Flex>
          ))}
        </Flex>
      )}
      {showMore}
    </>
  );
}
