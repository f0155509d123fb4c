import { Button, type ButtonProps } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface FileButtonProps extends ButtonProps {
  label: string;
  accept: string;
  isPending?: boolean;
  onPick: (file: File) => void;
}

export function FileButton(props: FileButtonProps): ReactNode {
  const { label, accept, isPending, onPick, ...button } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outline"
        aria-disabled={isPending}
        onClick={() => isPending || input.current?.click()}
        {...button}
      >
        <Upload />
        {label}
      </Button>
      <input
        hidden
        ref={input}
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise picking the same file again, once mended, would report no change.
          target.value = '';
          if (file) onPick(file);
        }}
      />
    </>
  );
}
