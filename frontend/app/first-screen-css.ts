import { defaultTheme } from '#shared/defaults';
import { themeVariables } from '../ui/theme/theme-variables';

// Naming Inter here would make its download compete with the script's.
const variables = themeVariables({ ...defaultTheme, fontFamily: 'Roboto, Helvetica, Arial' });
const declarations = Object.entries(variables).map((pair) => pair.join(':'));

/** The default theme, which the build writes into donate.html. */
export const firstScreenCss = `:root{${declarations.join(';')}}`;
