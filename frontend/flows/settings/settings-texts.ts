export const LOAD_FAILURE = 'Failed to load settings';
export const SAVE_FAILURE = 'Failed to save settings';
export const SAVED = 'Settings saved successfully';
