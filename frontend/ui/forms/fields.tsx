import {
  Field as ChakraField,
  Flex,
  Input,
  InputGroup,
  NativeSelect,
  Textarea,
  type InputProps,
  type TextareaProps,
} from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';
import { counterText, tooLong } from './too-long';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | false;
  required?: boolean;
  disabled?: boolean;
}

type Controlled<Props> = Labelled &
  Omit<Props, 'value' | 'onChange'> & { value: string; onChange: (value: string) => void };

/** A label, hint and error around any Chakra control. */
export function Field(props: Labelled & { children: ReactNode; counter?: string }): ReactNode {
  const { label, hideLabel, hint, error, required, disabled, counter, children } = props;
  return (
    <ChakraField.Root invalid={Boolean(error)} required={required} disabled={disabled}>
      <ChakraField.Label srOnly={hideLabel}>{label}</ChakraField.Label>
      {children}
      <ChakraField.ErrorText>{error}</ChakraField.ErrorText>
      {(hint || counter) && (
        <ChakraField.HelperText asChild>
          <Flex w="full" gap="3" justify="space-between">
            <span>{hint}</span>
            {counter && (
              <Flex as="span" flexShrink="0" fontVariantNumeric="tabular-nums">
                {counter}
              </Flex>
            )}
          </Flex>
        </ChakraField.HelperText>
      )}
    </ChakraField.Root>
  );
}

export type TextFieldProps = Controlled<InputProps> & {
  startElement?: ReactNode;
  endElement?: ReactNode;
  ref?: Ref<HTMLInputElement>;
};

export function TextField(props: TextFieldProps): ReactNode {
  const { label, hideLabel, hint, error, required, disabled, ...control } = props;
  const { onChange, startElement, endElement, ...input } = control;
  return (
    <Field {...{ label, hideLabel, hint, error, required, disabled }}>
      <InputGroup startElement={startElement} endElement={endElement}>
        <Input autoComplete="off" {...input} onChange={(event) => onChange(event.target.value)} />
      </InputGroup>
    </Field>
  );
}

/** `maxCharacters` adds a counter and an error. Text past the limit is kept, never cut. */
export function TextAreaField(
  props: Controlled<TextareaProps> & { maxCharacters?: number },
): ReactNode {
  const { label, hideLabel, hint, error, required, disabled, ...control } = props;
  const { onChange, maxCharacters, ...textarea } = control;
  const limited = maxCharacters !== undefined;
  return (
    <Field
      {...{ label, hideLabel, hint, required, disabled }}
      error={error || (limited && tooLong(props.value, maxCharacters))}
      counter={limited ? counterText(props.value, maxCharacters) : undefined}
    >
      <Textarea
        rows={3}
        dir="auto"
        {...textarea}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

interface SelectFieldProps<Value extends string> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  size?: 'xs' | 'sm' | 'md';
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactNode {
  const { value, onChange, options, size, ...labelled } = props;
  return (
    <Field {...labelled}>
      <NativeSelect.Root size={size}>
        <NativeSelect.Field
          value={value}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options.map(({ label, ...option }) => (
            <option key={option.value} {...option}>
              {label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Field>
  );
}
