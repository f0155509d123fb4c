import { Button, Grid, Stack } from '@chakra-ui/react';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import { changedFields } from '#shared/changed-fields';
import { defaultTheme } from '#shared/defaults';
import type { ApiError } from '../../base/api-error';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Loading } from '../../ui/states';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { FontPanel } from './font-panel';
import { contrastProblems } from './theme-colors';
import { asTyped, readTheme } from './typed-theme';
import { ThemeFields } from './theme-fields';
import { ThemePreview } from './theme-preview';

const SUCCESS_MS = 3_000;

function showTheme(theme: Theme): void {
  updateCached('GET /api/theme', () => ({ theme: { ...theme, isDarkMode: theme.darkMode } }));
  updateCached('GET /api/public/show', (show) => ({ ...show, theme }));
}

function explain(error: ApiError | undefined): ApiError | string | undefined {
  if (error?.status === 401) return 'Unauthorized: Please log in again';
  if (error?.status === 403) {
    return 'Forbidden: You do not have permission to update theme settings';
  }
  const answeredWithNothing = error?.status === 0 && error.code === 'unavailable';
  return answeredWithNothing ? 'Failed to save theme settings: Server returned false' : error;
}

function ThemeEditor({ saved }: { saved: Theme }): ReactNode {
  const draft = useDraft(asTyped(saved), 'theme');
  const theme = readTheme(draft.values, saved);
  const problems = contrastProblems(theme);
  const save = useAction('POST /api/theme', {
    refreshes: ['GET /api/theme'],
    onSuccess(reply) {
      showTheme(reply.theme);
      draft.dropSent();
      toast.success('Theme settings saved successfully!', SUCCESS_MS);
    },
  });
  const { darkMode, ...fields } = changedFields(saved, theme);

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '3fr 2fr' }} gap="5" alignItems="start">
      <Panel title="Theme Settings" description="Saved changes apply to all users immediately.">
        <SaveForm
          label="Save Theme"
          failure="Failed to save theme settings"
          action={{ isPending: save.isPending, error: explain(save.error) }}
          draft={draft}
          onSubmit={() => void save.run({ body: { ...fields, isDarkMode: darkMode } })}
          buttons={
            <Button variant="outline" onClick={() => draft.edit(asTyped(defaultTheme))}>
              <RotateCcw />
              Reset to Default
            </Button>
          }
        >
          <ThemeFields draft={draft} theme={theme} />
          {problems.length > 0 && (
            <Notice
              status="warning"
              title="Poor contrast: some people will not be able to read this"
            >
              <ul>
                {problems.map((problem) => (
                  <li key={problem}>{problem}</li>
                ))}
              </ul>
            </Notice>
          )}
        </SaveForm>
      </Panel>
      <ThemePreview theme={theme} />
    </Grid>
  );
}

export function ThemeTab(): ReactNode {
  const { data, isFetched } = useApi('GET /api/theme');
  useSocketEvent('theme_updated', ({ theme }) => showTheme(theme));
  if (!data && !isFetched) return <Loading />;
  return (
    <Stack gap="5">
      {!data && (
        <Notice status="warning">Failed to load theme settings. Using default theme.</Notice>
      )}
      <ThemeEditor saved={data?.theme ?? defaultTheme} />
      <FontPanel />
    </Stack>
  );
}
