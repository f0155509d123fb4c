import { Input, InputGroup, type InputGroupProps } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '#shared/limits';

interface SearchBoxProps extends Omit<InputGroupProps, 'children' | 'onChange'> {
  /** Also the field's name, without its trailing dots. */
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ placeholder, value, onChange, ...group }: SearchBoxProps): ReactNode {
  return (
    <InputGroup startElement={<Search size={16} aria-hidden />} maxW={{ sm: 'xs' }} {...group}>
      <Input
        type="search"
        aria-label={placeholder.replace(/[.…]+$/, '')}
        placeholder={placeholder}
        maxLength={limits.searchLength}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </InputGroup>
  );
}
