import { Button, Flex, IconButton, Stack } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PollFields } from '#shared/contracts/contest-fields';
import { limits } from '#shared/limits';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { lineProblem, type ContestDialogProps } from './contest-dialog';
import { useTimingFields } from './timing-fields';

export function PollDialog(props: ContestDialogProps<PollFields>): ReactNode {
  const { from, action, onSubmit, ...dialog } = props;
  const [isSubmitted, setSubmitted] = useState(false);
  const [question, setQuestion] = useState(from?.question ?? '');
  const [options, setOptions] = useState(from?.options ?? ['', '']);
  const { timing, fields } = useTimingFields(from ?? {}, { isSubmitted, needsLength: false });

  const questionError = lineProblem('The question', question, limits.pollQuestionLength);
  const optionErrors = options.map((text) => lineProblem('The option', text, limits.nameLength));

  function submit(): void {
    setSubmitted(true);
    if (timing && !questionError && !optionErrors.some(Boolean))
      onSubmit({ ...timing, question, options });
  }

  return (
    <FormDialog
      {...dialog}
      isPending={action.isPending}
      error={action.error}
      size="lg"
      onSubmit={submit}
    >
      <TextField
        required
        label="Question"
        dir="auto"
        hint="Each star is a vote, and still goes to whom it was sent."
        error={isSubmitted && questionError}
        value={question}
        onChange={setQuestion}
      />
      <Stack gap="2">
        {options.map((text, index) => (
          <Flex key={index} gap="1">
            <TextField
              hideLabel
              label={`Option ${index + 1}`}
              placeholder={`Option ${index + 1}`}
              dir="auto"
              // One that "Add an option" has just made.
              autoFocus={index > 1 && !text}
              error={isSubmitted && optionErrors[index]}
              value={text}
              onChange={(typed) => setOptions(options.with(index, typed))}
            />
            {options.length > 2 && (
              <IconButton
                aria-label={`Remove option ${index + 1}`}
                variant="ghost"
                colorPalette="gray"
                onClick={() => setOptions(options.toSpliced(index, 1))}
              >
                <X />
              </IconButton>
            )}
          </Flex>
        ))}
        {options.length < limits.pollOptions && (
          <Button
            size="xs"
            variant="subtle"
            alignSelf="start"
            onClick={() => setOptions([...options, ''])}
          >
            <Plus /> Add an option
          </Button>
        )}
      </Stack>
      {fields}
    </FormDialog>
  );
}
