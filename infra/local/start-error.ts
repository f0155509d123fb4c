/** A reason not to start that the user can mend. Its message is the whole story. */
export class StartError extends Error {}
